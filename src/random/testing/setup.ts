import { beforeEach } from 'vitest';
import { seedOf } from './seed.ts';
import { seedShuffles } from './seed-shuffles.js';

// Some files deal as they load.
seedShuffles(seedOf(''));
beforeEach(({ task }) => seedShuffles(seedOf(task.name)));
