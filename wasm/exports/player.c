/* The exports that the embed's smaller module has too. */
#include "boundary.h"
