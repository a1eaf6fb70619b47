// The work that property_in_class.m and property_in_category.m share.
static const NSInteger kItems = 1000, kRounds = 6000;

int main(void) {
    NSMutableArray<Item *> *items = [NSMutableArray array];
    for (NSInteger i = 0; i < kItems; i++) [items addObject:[Item new]];
    NSArray *markers = @[ [NSObject new], [NSObject new] ];
    NSInteger checksum = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        id marker = markers[round / 3 % 2];
        for (Item *item in items) {
            item.visits += 1;
            item.weight += 0.25;
            if (item.marker == marker) checksum += item.visits;
            item.marker = marker;
        }
    }
    printf("checksum %ld weight %.2f\n", (long)checksum, items[0].weight);
}
