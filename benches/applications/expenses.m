// Parse a CSV of expenses into model objects and format a report by category and month.
#import <Foundation/Foundation.h>

static const NSInteger kLines = 1500, kRounds = 67;

@interface Expense : NSObject
@property (nonatomic, copy) NSString *month;
@property (nonatomic, copy) NSString *category;
@property (nonatomic, copy) NSString *vendor;
@property (nonatomic, assign) double amount;
@property (nonatomic, assign) BOOL abroad;
- (nullable instancetype)initWithDictionary:(NSDictionary<NSString *, NSString *> *)row;
@end

@implementation Expense
- (instancetype)initWithDictionary:(NSDictionary<NSString *, NSString *> *)row {
    if ([row[@"amount"] length] == 0) return nil;
    if (self = [super init]) {
        self.month = [row[@"date"] substringToIndex:7];
        self.category = [row[@"category"] lowercaseString];
        self.vendor = row[@"vendor"];
        self.amount = [row[@"amount"] doubleValue];
        self.abroad = [self.vendor hasSuffix:@"GmbH"] || [self.vendor rangeOfString:@"Intl"].location != NSNotFound;
    }
    return self;
}
@end

@interface ExpenseReport : NSObject
+ (NSArray<Expense *> *)expensesFromCSV:(NSString *)csv;
+ (NSString *)summaryOfExpenses:(NSArray<Expense *> *)expenses;
@end

@implementation ExpenseReport
+ (NSArray<Expense *> *)expensesFromCSV:(NSString *)csv {
    NSMutableArray *expenses = [NSMutableArray array];
    NSArray *header = nil;
    for (NSString *line in [csv componentsSeparatedByCharactersInSet:[NSCharacterSet newlineCharacterSet]]) {
        if (line.length == 0 || [line hasPrefix:@"#"]) continue;
        NSArray *fields = [line componentsSeparatedByString:@","];
        if (!header) {
            header = fields;
            continue;
        }
        Expense *expense = [[Expense alloc] initWithDictionary:[NSDictionary dictionaryWithObjects:fields forKeys:header]];
        if (expense) [expenses addObject:expense];
    }
    return [expenses copy];
}

+ (NSString *)summaryOfExpenses:(NSArray<Expense *> *)expenses {
    NSMutableDictionary<NSString *, NSMutableArray<Expense *> *> *groups = [NSMutableDictionary dictionary];
    for (Expense *expense in expenses) {
        NSString *key = [NSString stringWithFormat:@"%@/%@", expense.category, expense.month];
        if (!groups[key]) groups[key] = [NSMutableArray array];
        [groups[key] addObject:expense];
    }
    NSMutableString *summary = [NSMutableString string];
    for (NSString *key in [groups.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
        NSMutableSet *vendors = [NSMutableSet set];
        double total = 0, abroad = 0;
        for (Expense *expense in groups[key]) {
            total += expense.amount;
            if (expense.abroad) abroad += expense.amount;
            [vendors addObject:expense.vendor];
        }
        [summary appendFormat:@"%@ %3lu %10.2f %10.2f\n", key, (unsigned long)vendors.count, total, abroad];
    }
    return summary;
}
@end

int main(int argc, const char *argv[]) {
    NSArray *categories = @[ @"Travel", @"Meals", @"OFFICE", @"Software", @"travel" ];
    NSArray *suffixes = @[ @"Ltd", @"GmbH", @"Intl Inc", @"and Sons" ];
    long seed = 17, count = 0, checksum = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableString *csv = [@"# Exported expenses\ndate,category,vendor,amount\n" mutableCopy];
            for (NSInteger i = 0; i < kLines; i++) {
                seed = seed * 16807 % 2147483647;
                NSString *amount = i % 50 ? [NSString stringWithFormat:@"%.2f", seed % 49999 / 100.0] : @"";
                [csv appendFormat:@"2023-%02ld-%02ld,%@,Vendor%ld %@,%@\n", seed % 12 + 1, seed % 28 + 1, categories[seed % 5],
                                  seed % 23, suffixes[i % 4], amount];
            }
            NSArray *expenses = [ExpenseReport expensesFromCSV:csv];
            count += expenses.count;
            NSString *summary = [ExpenseReport summaryOfExpenses:expenses];
            for (const char *p = summary.UTF8String; *p; p++) checksum = (checksum * 31 + *p) % 1000003;
        }
    }
    printf("expenses %ld\nchecksum %ld\n", count, checksum);
    return 0;
}
