/* glibc and musl offer the affinity mask only under this name. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "workers.h"

#include <sched.h>
#include <unistd.h>

int32_t workers_processor_count(void)
{
#ifdef __linux__
    cpu_set_t allowed[8] = {0}; /* Room for the 8,192 processors that Linux can have. */
    sched_getaffinity(0, sizeof allowed, allowed);
    return max32(1, CPU_COUNT_S(sizeof allowed, allowed));
#else
    return (int32_t)max64(1, sysconf(_SC_NPROCESSORS_ONLN));
#endif
}
