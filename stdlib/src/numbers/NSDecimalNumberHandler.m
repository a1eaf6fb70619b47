// The usual behaviour for decimal arithmetic: how to round, and which errors raise.

NSExceptionName const NSDecimalNumberExactnessException = @"NSDecimalNumberExactnessException";
NSExceptionName const NSDecimalNumberOverflowException = @"NSDecimalNumberOverflowException";
NSExceptionName const NSDecimalNumberUnderflowException = @"NSDecimalNumberUnderflowException";
NSExceptionName const NSDecimalNumberDivideByZeroException = @"NSDecimalNumberDivideByZeroException";

@implementation NSDecimalNumberHandler {
    NSRoundingMode _roundingMode;
    short _scale;
    BOOL _raises[NSCalculationDivideByZero + 1];
}

+ (NSDecimalNumberHandler *)defaultDecimalNumberHandler {
    static NSDecimalNumberHandler *shared;
    return shared ?: (shared = [NSDecimalNumberHandler new]);
}

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)exactness
                                     raiseOnOverflow:(BOOL)overflow
                                    raiseOnUnderflow:(BOOL)underflow
                                 raiseOnDivideByZero:(BOOL)divideByZero {
    return [[self alloc] initWithRoundingMode:mode
                                        scale:scale
                             raiseOnExactness:exactness
                              raiseOnOverflow:overflow
                             raiseOnUnderflow:underflow
                          raiseOnDivideByZero:divideByZero];
}

- (instancetype)init {
    return [self initWithRoundingMode:NSRoundPlain
                                scale:NSDecimalNoScale
                     raiseOnExactness:NO
                      raiseOnOverflow:YES
                     raiseOnUnderflow:YES
                  raiseOnDivideByZero:YES];
}

- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)exactness
                     raiseOnOverflow:(BOOL)overflow
                    raiseOnUnderflow:(BOOL)underflow
                 raiseOnDivideByZero:(BOOL)divideByZero {
    _roundingMode = mode;
    _scale = scale;
    _raises[NSCalculationLossOfPrecision] = exactness;
    _raises[NSCalculationOverflow] = overflow;
    _raises[NSCalculationUnderflow] = underflow;
    _raises[NSCalculationDivideByZero] = divideByZero;
    return self;
}

- (NSRoundingMode)roundingMode {
    return _roundingMode;
}

- (short)scale {
    return _scale;
}

- (NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                        error:(NSCalculationError)error
                                  leftOperand:(NSDecimalNumber *)left
                                 rightOperand:(NSDecimalNumber *)right {
    if (error > NSCalculationDivideByZero || !_raises[error]) return nil;
    NSArray *names = @[
        NSDecimalNumberExactnessException, NSDecimalNumberUnderflowException, NSDecimalNumberOverflowException,
        NSDecimalNumberDivideByZeroException
    ];
    NSArray *problems = @[ @"exactness", @"underflow", @"overflow", @"divide by zero" ];
    [NSException raise:names[error - 1] format:@"NSDecimalNumber %@ exception", problems[error - 1]];
    return nil;
}

@end
