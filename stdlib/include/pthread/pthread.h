// Another name of <pthread.h>.

#include <pthread.h>
