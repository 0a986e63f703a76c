import { expect, test } from 'vitest';
import { obstacleOn } from './obstacle.ts';

const ANDROID = { isSecure: true, isIos: false, isInstalled: false, permission: 'default' };

test.for([
  [{}, null],
  [{ permission: 'denied' }, 'blocked'],
  [{ permission: null }, 'unsupported'],
  [{ isSecure: false, permission: null }, 'insecure'],
  [{ isIos: true, isSecure: false, permission: null }, 'insecure'],
  [{ isIos: true, permission: null }, 'home-screen'],
  [{ isIos: true, isInstalled: true, permission: null }, 'old-ios'],
  [{ isIos: true, isInstalled: true }, null],
])('%j has the obstacle %s', ([device, obstacle]) => {
  expect(obstacleOn({ ...ANDROID, ...device })).toBe(obstacle);
});
