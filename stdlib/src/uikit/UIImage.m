// Images, which have no pixels.

@implementation UIImage
+ (UIImage *)imageNamed:(NSString *)name {
    BOOL exists = name.length && [NSBundle.mainBundle pathForResource:name
                                                               ofType:name.pathExtension.length ? nil : @"png"];
    return exists ? [self new] : nil;
}
@end
