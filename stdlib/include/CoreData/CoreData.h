// Core Data stores nothing here. Its main classes exist so that libraries can test for them and extend them.

#import <Foundation/Foundation.h>

@interface NSManagedObject : NSObject
@end

@interface NSManagedObjectContext : NSObject
@end

@interface NSEntityDescription : NSObject
@end
