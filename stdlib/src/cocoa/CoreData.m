// The classes of Core Data that libraries name.

@implementation NSManagedObject
@end

@implementation NSManagedObjectContext
@end

@implementation NSEntityDescription

+ (id)insertNewObjectForEntityForName:(NSString *)name inManagedObjectContext:(NSManagedObjectContext *)context {
    [NSException raise:NSInternalInconsistencyException
                format:@"+entityForName: could not locate an entity named '%@' in this model.", name];
    return nil;
}

@end
