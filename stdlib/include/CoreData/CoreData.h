// Core Data stores nothing here. Its main classes exist so that libraries can test for them and extend them.

#import <Foundation/Foundation.h>

@interface NSManagedObjectContext : NSObject
@end

@interface NSEntityDescription : NSObject
@property (copy) NSString *name;
/// Raises, as it does for a model that lacks the entity.
+ (id)insertNewObjectForEntityForName:(NSString *)name inManagedObjectContext:(NSManagedObjectContext *)context;
@end

@interface NSManagedObject : NSObject
@property (nonatomic, readonly, strong) NSEntityDescription *entity;
@end
