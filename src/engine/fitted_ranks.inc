/* The attention with which the built-in network wins half of its games against the yardstick of
 * each rank. `make bench PARTS=fit_ranks` fits it again. */
{-15, -4.08F},
{-10, -4.00F},
{-5, -3.73F},
{-1, -3.49F},
{3, -3.09F},
