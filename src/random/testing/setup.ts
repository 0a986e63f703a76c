import { beforeEach } from 'vitest';
import { seedOf } from './seed.ts';
import { seedShuffles } from './seed-shuffles.js';

beforeEach(({ task }) => seedShuffles(seedOf(task.name)));
