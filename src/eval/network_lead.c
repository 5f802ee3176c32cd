/* A network has an output for the lead, which is the more exact in a close game. But it has learnt
 * from few lopsided ones, and there that output can be a hundred points out, or more than the board
 * holds. Who will own each point is as plain there as anywhere, so the lead then comes from the sum
 * of the ownership. The change is gradual, or a move that crossed it would seem to gain or lose. */
#include "eval/network_lead.h"

#include "eval/evaluator.h"

/* One side's surplus of area, as a share of the board, where the change begins and ends. */
static const float LOPSIDED_FROM = 0.2F, LOPSIDED_BY = 0.4F;

float tg_owned_area(const float *ownership, int32_t size, tg_colour colour)
{
    float area = 0;
    for (tg_point p = 0; p < size; p++)
        area += ownership[p];
    return tg_sign(colour) * area;
}

float tg_network_lead(const tg_prediction *prediction, int32_t size, float komi)
{
    float board = (float)size,
          area = tg_owned_area(prediction->ownership, size, prediction->colour);
    float share = (fabsf(area) / board - LOPSIDED_FROM) / (LOPSIDED_BY - LOPSIDED_FROM);
    float lead = tg_sign(prediction->colour) * prediction->lead;
    lead += fminf(1, fmaxf(0, share)) * (area - komi - lead);
    return fmaxf(-board - komi, fminf(board - komi, lead));
}
