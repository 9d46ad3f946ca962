# The sentences of the engine, the rule sheet and the front ends, in Spanish.
