/* The lines beneath the tracker, which say what is to come and what has moved. */
#ifndef CLI_PLAY_INTENTS_H
#define CLI_PLAY_INTENTS_H

#include "sightings.h"

void print_shifts(outlook *ahead, const shifts *found);

#endif
