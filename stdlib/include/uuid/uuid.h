// Universally unique identifiers.

typedef unsigned char uuid_t[16];
typedef char uuid_string_t[37];

void uuid_generate(uuid_t result);
int uuid_parse(const char *text, uuid_t result);
void uuid_unparse_lower(const uuid_t uuid, uuid_string_t text);
void uuid_unparse_upper(const uuid_t uuid, uuid_string_t text);

#define uuid_generate_random uuid_generate
#define uuid_unparse uuid_unparse_upper
