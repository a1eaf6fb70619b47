// K-means clustering of points boxed in NSValue, with cluster objects that move to the mean of their members.
#import <Foundation/Foundation.h>

static const NSInteger kPoints = 1500, kClusters = 8, kSteps = 12, kRounds = 30;

static double distanceBetween(NSPoint a, NSPoint b) {
    double dx = a.x - b.x, dy = a.y - b.y;
    return sqrt(dx * dx + dy * dy);
}

@interface Cluster : NSObject
@property (nonatomic, assign) NSPoint centre;
@property (nonatomic, strong) NSMutableArray<NSValue *> *members;
- (void)recentre;
@end

@implementation Cluster
- (void)recentre {
    if (self.members.count == 0) return;
    NSPoint sum = NSZeroPoint;
    for (NSValue *member in self.members) {
        sum.x += member.pointValue.x;
        sum.y += member.pointValue.y;
    }
    self.centre = NSMakePoint(sum.x / self.members.count, sum.y / self.members.count);
}
@end

static Cluster *nearestCluster(NSArray<Cluster *> *clusters, NSPoint point, double *outDistance) {
    Cluster *nearest = nil;
    *outDistance = INFINITY;
    for (Cluster *cluster in clusters) {
        double distance = distanceBetween(point, cluster.centre);
        if (distance < *outDistance) {
            *outDistance = distance;
            nearest = cluster;
        }
    }
    return nearest;
}

static double randomUnit(void) {
    static long seed = 101;
    seed = seed * 16807 % 2147483647;
    return (double)seed / 2147483647;
}

int main(void) {
    double spread = 0;
    unsigned long weighted = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<NSValue *> *points = [NSMutableArray array];
            for (NSInteger i = 0; i < kPoints; i++) {
                CGFloat x = i % 3 * 40 + randomUnit() * 50;
                CGFloat y = i % 4 * 30 + randomUnit() * 35;
                [points addObject:[NSValue valueWithPoint:NSMakePoint(x, y)]];
            }
            NSMutableArray<Cluster *> *clusters = [NSMutableArray array];
            for (NSInteger i = 0; i < kClusters; i++) {
                Cluster *cluster = [Cluster new];
                cluster.centre = [points[i] pointValue];
                [clusters addObject:cluster];
            }
            for (NSInteger step = 0; step < kSteps; step++) {
                for (Cluster *cluster in clusters) cluster.members = [NSMutableArray array];
                for (NSValue *point in points) {
                    double distance;
                    [nearestCluster(clusters, point.pointValue, &distance).members addObject:point];
                    spread += distance;
                }
                [clusters makeObjectsPerformSelector:@selector(recentre)];
            }
            for (NSInteger i = 0; i < kClusters; i++) weighted += (i + 1) * clusters[i].members.count;
        }
    }
    printf("spread %.1f\nweighted %lu\n", spread, weighted);
}
