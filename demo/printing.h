// Drivers send a kernel's printf to stdout, which is the result's. While any world with code of its
// own runs, this points stdout at stderr.
#ifndef DEMO_PRINTING_H
#define DEMO_PRINTING_H

// Calls nest.
void divert_printing(void);
void restore_printing(void);

#endif
