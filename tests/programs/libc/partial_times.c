// strftime takes each name from its own field, and mktime believes tm_isdst.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char text[80];
    for (int i = 0; i < 3; i++) {
        struct tm fields = {.tm_year = 124, .tm_mon = i, .tm_wday = i + 4, .tm_yday = 40 * i};
        strftime(text, sizeof text, "%A %a %u, %B %-m %Y, day %j, 100%%Z", &fields);
        puts(text);
    }

    setenv("TZ", "EST5EDT,M3.2.0,M11.1.0", 1);
    tzset();
    for (int month = 0; month <= 6; month += 6) {
        for (int summer = -1; summer <= 1; summer++) {
            struct tm noon = {.tm_year = 124, .tm_mon = month, .tm_mday = 15, .tm_hour = 12, .tm_isdst = summer};
            long seconds = mktime(&noon);
            strftime(text, sizeof text, "%F %R %Z %z, week %V", &noon);
            printf("%ld %s\n", seconds, text);
        }
    }
}
