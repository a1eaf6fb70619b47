// An address book cleans phone numbers, drops duplicates, builds lettered sections and filters as a search is typed.
#import <Foundation/Foundation.h>

static const NSInteger kContacts = 600, kRounds = 110;

@interface Contact : NSObject
@property (nonatomic, copy) NSString *givenName;
@property (nonatomic, copy) NSString *familyName;
@property (nonatomic, copy) NSString *phone;
@property (nonatomic, readonly) NSString *fullName;
@end

@implementation Contact
- (instancetype)initWithDictionary:(NSDictionary *)info {
    self = [super init];
    if (self) {
        self.givenName = [info[@"given"] capitalizedString];
        self.familyName = [info[@"family"] capitalizedString];
        NSCharacterSet *others = [[NSCharacterSet decimalDigitCharacterSet] invertedSet];
        self.phone = [[info[@"phone"] componentsSeparatedByCharactersInSet:others] componentsJoinedByString:@""];
    }
    return self;
}

- (NSString *)fullName {
    return [NSString stringWithFormat:@"%@ %@", self.givenName, self.familyName];
}

- (NSComparisonResult)compare:(Contact *)other {
    NSComparisonResult order = [self.familyName compare:other.familyName];
    if (order == NSOrderedSame) order = [self.givenName compare:other.givenName];
    return order != NSOrderedSame ? order : [self.phone compare:other.phone];
}

- (BOOL)matches:(NSString *)query {
    return [self.fullName rangeOfString:query options:NSCaseInsensitiveSearch].location != NSNotFound ||
           [self.phone hasPrefix:query];
}
@end

static NSUInteger pick(NSUInteger count) {
    static NSUInteger seed = 411;
    seed = seed * 16807 % 2147483647;
    return seed % count;
}

int main(void) {
    NSArray *given = @[ @"anna", @"ben", @"carla", @"dmitri", @"emma", @"farid", @"grace", @"hana", @"ivan", @"maria" ];
    NSArray *family = @[ @"adams", @"baker", @"brown", @"chen", @"garcia", @"khan", @"martin", @"meyer", @"sato", @"smith", @"young" ];
    unsigned long kept = 0, order = 0, hits = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<Contact *> *contacts = [NSMutableArray array];
            NSMutableSet<NSString *> *phones = [NSMutableSet set];
            for (NSInteger i = 0; i < kContacts; i++) {
                NSUInteger n = pick(1000000);
                NSString *phone = [NSString stringWithFormat:@"(%lu) 555-%04lu", 200 + n % 7, n % 300];
                Contact *contact = [[Contact alloc] initWithDictionary:@{@"given" : given[n / 100 % 10], @"family" : family[n % 11], @"phone" : phone}];
                if ([phones containsObject:contact.phone]) continue;
                [phones addObject:contact.phone];
                [contacts addObject:contact];
            }
            kept += contacts.count;

            NSMutableDictionary<NSString *, NSMutableArray<Contact *> *> *sections = [NSMutableDictionary dictionary];
            for (Contact *contact in contacts) {
                NSString *letter = [contact.familyName substringToIndex:1];
                if (!sections[letter]) sections[letter] = [NSMutableArray array];
                [sections[letter] addObject:contact];
            }
            for (NSString *letter in [sections.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
                [sections[letter] sortUsingSelector:@selector(compare:)];
                for (Contact *contact in sections[letter]) order = (order * 31 + contact.phone.longLongValue) % 1000003;
            }

            for (NSString *typed in @[ @"MARti", @"anna", @"2035" ]) {
                for (NSUInteger length = 1; length <= typed.length; length++) {
                    NSString *query = [typed substringToIndex:length];
                    NSPredicate *predicate = [NSPredicate predicateWithBlock:^BOOL(Contact *contact, NSDictionary *bindings) {
                        return [contact matches:query];
                    }];
                    hits += [contacts filteredArrayUsingPredicate:predicate].count;
                }
            }
        }
    }
    printf("kept %lu\norder %lu\nhits %lu\n", kept, order, hits);
}
