import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Quota } from './quota.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a window starts with its first request, is not prolonged by refusals, and is for one spender', () => {
  const quota = new Quota({ points: 3, duration: 5 }, 'too-fast');
  expect([quota.spend('ann', 2), quota.exhausted('ann'), quota.spend('ann')]).toEqual([null, null, null]);
  vi.advanceTimersByTime(4000);
  const refusal = { code: 'too-fast', retryAfterMs: 1000 };
  expect([quota.exhausted('ann'), quota.spend('ann')]).toMatchObject([refusal, refusal]);
  expect([quota.exhausted('bo'), quota.spend('bo', 3)]).toEqual([null, null]);
  vi.advanceTimersByTime(1000);
  expect([quota.exhausted('ann'), quota.spend('ann', 3)]).toEqual([null, null]);
  expect([quota.spend('ann'), quota.spend('bo')]).toMatchObject([{ retryAfterMs: 5000 }, { retryAfterMs: 4000 }]);
});

test('a long window is kept to its end, and then forgotten with no further request', () => {
  const quota = new Quota({ points: 1, duration: 600 }, 'too-many-guesses');
  for (const who of ['ann', 'bo']) quota.spend(who);
  vi.advanceTimersByTime(599_000);
  expect(quota.exhausted('ann')).toMatchObject({ code: 'too-many-guesses' });
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(60_000);
  // Its timer runs for as long as it knows of anyone.
  expect(vi.getTimerCount()).toBe(0);
});

test("a window ends on time though the computer's clock is set back", () => {
  const quota = new Quota({ points: 1, duration: 5 }, 'too-fast');
  quota.spend('ann');
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(5000);
  expect(quota.spend('ann')).toBeNull();
});
