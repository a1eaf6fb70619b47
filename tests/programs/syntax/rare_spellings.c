%:include <stdio.h>

[[deprecated("an attribute with an argument")]] void old(void);

int main(void) <%
    int pair<:2:> = <%1, 2%>;
    [[gnu::unused]] int spare;
    int zeros[pair[1]] = {};
    switch (pair<:0:>) {
        case 1: printf("digraphs, "); [[clang::fallthrough]];
        default: printf("%d\n", zeros[1]);
    }
%>
