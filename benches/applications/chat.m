// Chat messages reach members through notifications, and each member keeps unread counts and a short history.
#import <Foundation/Foundation.h>

static const NSInteger kMembers = 12, kMessages = 600, kRounds = 125;
static const NSUInteger kHistoryLimit = 20;
static NSString *const MessagePostedNotification = @"MessagePosted";

@interface Message : NSObject
@property (copy) NSString *author, *channel, *text;
@end

@implementation Message
@end

@interface Member : NSObject
@property (copy, readonly) NSString *name;
@property (strong) NSSet<NSString *> *channels;
@property (strong) NSMutableDictionary<NSString *, NSNumber *> *unread;
@property (strong) NSMutableArray<Message *> *history;
@property (copy) void (^onMention)(Message *message);
@end

@implementation Member
- (instancetype)initWithName:(NSString *)name channels:(NSArray *)channels {
    if (self = [super init]) {
        _name = [name copy];
        _channels = [NSSet setWithArray:channels];
        _unread = [@{} mutableCopy];
        _history = [@[] mutableCopy];
        [[NSNotificationCenter defaultCenter] addObserver:self selector:@selector(messagePosted:) name:MessagePostedNotification object:nil];
    }
    return self;
}

- (void)dealloc {
    [[NSNotificationCenter defaultCenter] removeObserver:self];
}

- (void)messagePosted:(NSNotification *)notification {
    Message *message = notification.userInfo[@"message"];
    if (![self.channels containsObject:message.channel] || [message.author isEqualToString:self.name]) return;
    self.unread[message.channel] = @([self.unread[message.channel] integerValue] + 1);
    [self.history insertObject:message atIndex:0];
    if (self.history.count > kHistoryLimit) [self.history removeLastObject];
    if (self.onMention && [message.text containsString:[@"@" stringByAppendingString:self.name]]) self.onMention(message);
}

- (void)say:(NSString *)text inChannel:(NSString *)channel {
    Message *message = [Message new];
    message.author = self.name;
    message.channel = channel;
    message.text = text;
    [self.unread removeObjectForKey:channel];
    [[NSNotificationCenter defaultCenter] postNotificationName:MessagePostedNotification object:self userInfo:@{@"message" : message}];
}

- (NSInteger)badge {
    NSInteger total = 0;
    for (NSNumber *count in self.unread.allValues) total += count.integerValue;
    return total;
}
@end

int main(void) {
    NSArray *channels = @[ @"general", @"design", @"builds", @"lunch", @"support" ];
    __block long mentions = 0;
    long seed = 64, badges = 0, remembered = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<Member *> *members = [NSMutableArray array];
            for (int i = 0; i < kMembers; i++) {
                Member *member = [[Member alloc] initWithName:[NSString stringWithFormat:@"user%02d", i]
                                                     channels:@[ channels[0], channels[1 + i % 4], channels[1 + i % 3] ]];
                member.onMention = ^(Message *message) { mentions++; };
                [members addObject:member];
            }
            for (NSInteger i = 0; i < kMessages; i++) {
                seed = seed * 16807 % 2147483647;
                Member *author = members[seed % kMembers];
                NSString *text = i % 3 ? @"Sounds good, I will take a look after lunch."
                                       : [NSString stringWithFormat:@"Could @%@ check ticket %ld?", members[seed % 11].name, (long)i];
                [author say:text inChannel:channels[seed % 5]];
                badges += [author badge];
            }
            for (Member *member in members) {
                for (Message *message in member.history) remembered += message.text.length;
            }
        }
    }
    printf("mentions %ld\nbadges %ld\nremembered %ld\n", mentions, badges, remembered);
}
