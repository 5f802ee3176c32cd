#include "server/routes.h"
void judge_exercise(visit *v)
{
    (void)v;
}
