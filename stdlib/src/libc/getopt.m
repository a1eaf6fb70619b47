// Command-line options.

char *optarg;
int optind = 1, opterr = 1, optopt, optreset;

/// The letters still to come in an argument such as `-abc`.
static const char *pendingOptions = "";

static BOOL isOption(const char *argument) { return argument[0] == '-' && argument[1]; }

// These two complain unless the program has asked for silence, and return what `getopt` does for the mistake.

static int badOption(const char *options, const char *format, const char *name) {
    if (opterr && options[0] != ':') warnx(format, name);
    return '?';
}

static int missingOptionValue(const char *options, const char *format, const char *name) {
    return options[0] == ':' ? ':' : badOption(options, format, name);
}

static void resetOptionsIfAsked(void) {
    if (optreset || optind == 0) pendingOptions = "";
    optreset = 0;
    optind = optind ?: 1;
    optarg = NULL;
}

int getopt(int count, char *const arguments[], const char *options) {
    resetOptionsIfAsked();
    if (!*pendingOptions) {
        if (optind >= count || !isOption(arguments[optind])) return -1;
        if (!strcmp(arguments[optind], "--")) {
            optind++;
            return -1;
        }
        pendingOptions = arguments[optind] + 1;
    }
    const char *letter = pendingOptions++, *rest = pendingOptions;
    const char *rule = *letter == ':' ? NULL : strchr(options, *letter);
    BOOL takesValue = rule && rule[1] == ':';
    optopt = *letter;
    if (takesValue || !*rest) {
        pendingOptions = "";
        optind++;
    }
    if (!rule) return badOption(options, "illegal option -- %.1s", letter);
    if (takesValue && *rest) {
        optarg = (char *)rest;
    } else if (takesValue && rule[2] != ':') {
        if (optind >= count) return missingOptionValue(options, "option requires an argument -- %.1s", letter);
        optarg = arguments[optind++];
    }
    return optopt;
}

/// The option that `name` spells or, if there is just one, begins.
static const struct option *findLongOption(const struct option *candidate, const char *name, size_t length) {
    const struct option *found = NULL;
    int matches = 0;
    for (; candidate->name; candidate++) {
        if (strncmp(candidate->name, name, length)) continue;
        if (!candidate->name[length]) return candidate;
        found = candidate;
        matches++;
    }
    return matches == 1 ? found : NULL;
}

static int nextLongOption(int count, char *const arguments[], const char *options, const struct option *table,
                          int *index) {
    char *argument = arguments[optind++], *name = argument + 2, *equals = strchr(name, '=');
    const struct option *option = findLongOption(table, name, strcspn(name, "="));
    optopt = option && !option->flag ? option->val : 0;
    if (!option) return badOption(options, "unrecognized option `%s'", argument);
    if (equals) {
        if (!option->has_arg) {
            return badOption(options, "option `--%s' doesn't allow an argument", option->name);
        }
        optarg = equals + 1;
    } else if (option->has_arg == required_argument) {
        if (optind >= count) return missingOptionValue(options, "option `%s' requires an argument", argument);
        optarg = arguments[optind++];
    }
    if (index) *index = option - table;
    if (!option->flag) return option->val;
    *option->flag = option->val;
    return 0;
}

int getopt_long(int count, char *const arguments[], const char *options, const struct option *longOptions, int *index) {
    resetOptionsIfAsked();
    int firstOperand = optind;
    if (options[0] == '+') {
        options++;
    } else {
        while (optind < count && !isOption(arguments[optind])) optind++;
    }
    int operands = optind - firstOperand;
    BOOL isLong =
        !*pendingOptions && optind < count && !strncmp(arguments[optind], "--", 2) && arguments[optind][2];
    int result = isLong ? nextLongOption(count, arguments, options, longOptions, index)
                        : getopt(count, arguments, options);
    // What was just read moves in front of the operands that were skipped, and they come next again.
    char **movable = (char **)arguments;
    for (; firstOperand + operands < optind; firstOperand++) {
        char *read = movable[firstOperand + operands];
        memmove(movable + firstOperand + 1, movable + firstOperand, operands * sizeof *movable);
        movable[firstOperand] = read;
    }
    optind = firstOperand;
    return result;
}
