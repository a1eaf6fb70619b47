__attribute__((objc_root_class)) @interface C34 { long _n; double _v[8]; }
@property long total;
@end
@implementation C34
- (long)work0:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 2 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + 0;
}
- (long)work1:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 3 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work0:count - 1 with:scale];
}
- (long)work2:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 4 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work1:count - 1 with:scale];
}
- (long)work3:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 5 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work2:count - 1 with:scale];
}
- (long)work4:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 6 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work3:count - 1 with:scale];
}
- (long)work5:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 7 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work4:count - 1 with:scale];
}
- (long)work6:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 8 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work5:count - 1 with:scale];
}
- (long)work7:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 9 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work6:count - 1 with:scale];
}
- (long)work8:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 10 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work7:count - 1 with:scale];
}
- (long)work9:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 11 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work8:count - 1 with:scale];
}
- (long)work10:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 12 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work9:count - 1 with:scale];
}
- (long)work11:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 13 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work10:count - 1 with:scale];
}
- (long)work12:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 14 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work11:count - 1 with:scale];
}
- (long)work13:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 15 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work12:count - 1 with:scale];
}
- (long)work14:(long)count with:(double)scale {
    long sum = 0;
    for (long i = 0; i < count; i++) {
        if (i % 16 == 0) {
            sum += i * self.total;
        } else {
            _v[i & 7] += scale * i;
        }
    }
    long (^twice)(long) = ^(long x) { return 2 * x + sum; };
    _n = twice(sum);
    return _n + [self work13:count - 1 with:scale];
}
@end
