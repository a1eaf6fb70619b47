// An object that says when it dies.

@interface Noisy : NSObject
@property (nonatomic) const char *name;
@end
@implementation Noisy
- (void)dealloc { printf("  %s dies\n", _name); }
@end

static Noisy *make(const char *name) {
    Noisy *made = [Noisy new];
    made.name = name;
    return made;
}
