// struct tm: fields that carry over, formatting and parsing.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char text[96];
    time_t leapDay = 951827696;
    struct tm fields = *gmtime(&leapDay);
    strftime(text, sizeof text, "%F %T %Z %z|%a %b %e %j %I%p %%Z|%c|%x", &fields);
    printf("%s\n%s", text, asctime(&fields));
    printf("too small: %zu\n", strftime(text, 4, "%Y", &fields));

    fields.tm_mon += 12;
    fields.tm_min = -1;
    printf("%ld ", timegm(&fields));
    printf("%d-%d-%d %d:%d weekday %d\n", fields.tm_year, fields.tm_mon, fields.tm_mday, fields.tm_hour, fields.tm_min,
           fields.tm_wday);

    struct tm parsed = {0};
    printf("rest <%s> ", strptime("4 July 1976, 18:30 sharp", "%d %B %Y, %H:%M", &parsed));
    printf("%ld %d\n", timegm(&parsed), strptime("soon", "%d", &parsed) == NULL);

    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    time_t summer = leapDay + 150 * 86400;
    strftime(text, sizeof text, "%F %R %Z %z", localtime(&summer));
    printf("%s, round trip %d\n", text, mktime(localtime(&summer)) == summer);
}
