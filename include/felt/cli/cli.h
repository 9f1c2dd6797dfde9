/* The command line. */
#ifndef FELT_CLI_CLI_H
#define FELT_CLI_CLI_H

#include "felt/base/common.h"

/* `arguments` leaves out the program's own name. */
ExitStatus cli_run(int32_t count, char *const *arguments);

#endif
