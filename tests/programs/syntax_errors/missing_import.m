// A macro of the library is used without its header.
// exit: 65
typedef NS_ENUM(int, Suit) { Hearts, Spades };
