#ifndef LIGHTS_H
#define LIGHTS_H

#include <stdbool.h>

#define SIDE 4

extern int lights[SIDE][SIDE];
extern int presses;

bool press(int row, int column);
int lit(void);
void draw(void);
bool ask(void);

#endif
