hint-pruning = The fault is in the alpha-beta pruning: a copy that cuts nothing off gets these cases right. The first window must be wider than any result, and be shifted by the points that a move adds. A cut-off must not skip an undo, and the value that it gives is only a bound.
phrase-pruning = prunes wrongly
unshifted = This adds points to the result of a search, but does not shift that search's window by them.
