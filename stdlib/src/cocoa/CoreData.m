// The classes of Core Data that libraries name.

@implementation NSManagedObject
@end

@implementation NSManagedObjectContext
@end

@implementation NSEntityDescription
@end
