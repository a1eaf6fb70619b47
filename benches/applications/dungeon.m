// Monsters with option flags wander a map keyed by cell objects and fight when they meet.
#import <Foundation/Foundation.h>

static const NSInteger kSide = 24, kMonsters = 120, kTurns = 60, kRounds = 110;

typedef NS_OPTIONS(NSUInteger, Traits) { TraitArmoured = 1 << 0, TraitVenomous = 1 << 1 };

static NSInteger gDeallocated = 0;

static NSInteger roll(NSInteger sides) {
    static int64_t state = 20;
    state = state * 16807 % 2147483647;
    return state % sides;
}

@interface Cell : NSObject <NSCopying>
@property (nonatomic) NSInteger x, y;
@end

@implementation Cell
+ (instancetype)cellWithX:(NSInteger)x y:(NSInteger)y {
    Cell *cell = [[self alloc] init];
    cell.x = (x + kSide) % kSide;
    cell.y = (y + kSide) % kSide;
    return cell;
}
- (id)copyWithZone:(NSZone *)zone { return [Cell cellWithX:self.x y:self.y]; }
- (NSUInteger)hash { return self.x * 31 + self.y; }
- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[Cell class]]) return NO;
    Cell *other = object;
    return other.x == self.x && other.y == self.y;
}
@end

@interface Monster : NSObject
@property (nonatomic, strong) Cell *cell;
@property (nonatomic) NSInteger health;
@property (nonatomic) Traits traits;
@property (nonatomic, readonly, getter=isAlive) BOOL alive;
- (NSInteger)strength;
@end

@implementation Monster
- (void)setHealth:(NSInteger)health { _health = MAX(0, health); }
- (BOOL)isAlive { return self.health > 0; }
- (NSInteger)strength { return 1 + roll(6); }
- (void)attack:(Monster *)enemy {
    NSInteger damage = [self strength];
    if (self.traits & TraitVenomous) damage += 2;
    if (enemy.traits & TraitArmoured) damage /= 2;
    enemy.health -= damage;
}
- (void)dealloc { gDeallocated++; }
@end

@interface Troll : Monster
@end

@implementation Troll
- (NSInteger)strength { return [super strength] * 2; }
@end

int main(void) {
    static const struct { int dx, dy; } steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    long fights = 0, health = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<Monster *> *monsters = [NSMutableArray array];
            NSMutableDictionary<Cell *, Monster *> *map = [NSMutableDictionary dictionary];
            for (NSInteger i = 0; i < kMonsters; i++) {
                Class kind = i % 5 == 0 ? [Troll class] : [Monster class];
                Monster *monster = [[kind alloc] init];
                monster.cell = [Cell cellWithX:i * 4 % kSide y:i * 4 / kSide];
                monster.health = 30 + roll(20);
                monster.traits = roll(4);
                map[monster.cell] = monster;
                [monsters addObject:monster];
            }
            for (NSInteger turn = 0; turn < kTurns; turn++) {
                NSMutableArray *fallen = [NSMutableArray array];
                for (Monster *monster in monsters) {
                    if (!monster.isAlive) continue;
                    NSInteger way = roll(4);
                    Cell *target = [Cell cellWithX:monster.cell.x + steps[way].dx y:monster.cell.y + steps[way].dy];
                    Monster *enemy = map[target];
                    if (enemy) {
                        fights++;
                        [monster attack:enemy];
                        if (!enemy.isAlive) {
                            map[target] = nil;
                            [fallen addObject:enemy];
                        }
                    } else {
                        [map removeObjectForKey:monster.cell];
                        monster.cell = target;
                        map[target] = monster;
                    }
                }
                [monsters removeObjectsInArray:fallen];
            }
            for (Monster *monster in monsters) health += monster.health;
        }
    }
    printf("fights %ld\nhealth %ld\nmonsters %ld\n", fights, health, (long)gDeallocated);
}
