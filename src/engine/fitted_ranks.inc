/* The attention with which the built-in network wins half of its games against the yardstick of
 * each rank. `make bench PARTS=fit_ranks` fits it again. */
{-15, -3.90F},
{-10, -3.65F},
{-5, -3.25F},
{-1, -2.40F},
{3, -0.80F},
