// Search a social network of person objects for degrees of separation and friend suggestions.
#import <Foundation/Foundation.h>

static const NSInteger kPeople = 1500, kLinks = 6000, kRounds = 280;

@interface Person : NSObject
@property (nonatomic, copy) NSString *name;
@property (nonatomic, strong, readonly) NSMutableSet<Person *> *friends;
+ (instancetype)personNamed:(NSString *)name;
@end

@implementation Person
+ (instancetype)personNamed:(NSString *)name {
    Person *person = [[Person alloc] init];
    person.name = name;
    return person;
}

- (instancetype)init {
    if ((self = [super init])) _friends = [NSMutableSet set];
    return self;
}

- (void)befriend:(Person *)other {
    if (other == self) return;
    [self.friends addObject:other];
    [other.friends addObject:self];
}

- (void)enumerateNetworkUsingBlock:(void (^)(Person *person, NSInteger degree))block {
    NSMutableDictionary<NSString *, NSNumber *> *degrees = [@{self.name : @0} mutableCopy];
    NSMutableArray<Person *> *queue = [NSMutableArray arrayWithObject:self];
    while (queue.count > 0) {
        Person *current = queue.firstObject;
        [queue removeObjectAtIndex:0];
        NSInteger degree = degrees[current.name].integerValue;
        block(current, degree);
        for (Person *next in current.friends) {
            if (degrees[next.name]) continue;
            degrees[next.name] = @(degree + 1);
            [queue addObject:next];
        }
    }
}

- (NSArray<NSDictionary *> *)suggestions {
    NSMutableSet<Person *> *candidates = [NSMutableSet set];
    for (Person *other in self.friends) [candidates unionSet:other.friends];
    [candidates minusSet:self.friends];
    [candidates removeObject:self];
    NSMutableArray<NSDictionary *> *suggestions = [NSMutableArray array];
    for (Person *candidate in candidates) {
        NSMutableSet *mutual = [candidate.friends mutableCopy];
        [mutual intersectSet:self.friends];
        [suggestions addObject:@{@"name" : candidate.name, @"mutual" : @(mutual.count)}];
    }
    [suggestions sortUsingComparator:^NSComparisonResult(NSDictionary *a, NSDictionary *b) {
        return [(NSNumber *)b[@"mutual"] compare:a[@"mutual"]] ?: [(NSString *)a[@"name"] compare:b[@"name"]];
    }];
    return suggestions;
}
@end

int main(void) {
    NSMutableArray<Person *> *people = [NSMutableArray array];
    for (int i = 0; i < kPeople; i++) [people addObject:[Person personNamed:[NSString stringWithFormat:@"member%04d", i]]];
    long seed = 21;
    for (int i = 0; i < kLinks; i++) {
        seed = seed * 16807 % 2147483647;
        [people[i % kPeople] befriend:people[(i + seed % (i % 5 ? 29 : kPeople)) % kPeople]];
    }
    __block long reached = 0, separation = 0;
    long checksum = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            [people[round * 7 % kPeople] enumerateNetworkUsingBlock:^(Person *person, NSInteger degree) {
                reached++;
                separation += degree;
            }];
            for (NSInteger i = 0; i < 5; i++) {
                NSDictionary *top = [people[(round * 5 + i) % kPeople] suggestions].firstObject;
                checksum += [[top[@"name"] substringFromIndex:6] intValue] * [top[@"mutual"] intValue];
            }
        }
    }
    printf("reached %ld\nseparation %ld\nsuggestions %ld\n", reached, separation, checksum);
}
