import { isInstalled } from '../../../shared/offline/keep-offline.ts';

/** Why this page cannot get notices, known before anything is asked of the user. */
export type Obstacle = 'insecure' | 'home-screen' | 'old-ios' | 'unsupported' | 'blocked';

export interface Device {
  readonly isSecure: boolean;
  readonly isIos: boolean;
  readonly isInstalled: boolean;
  /** Null if the browser has no push. */
  readonly permission: NotificationPermission | null;
}

export function thisDevice(): Device {
  const hasPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  return {
    isSecure: isSecureContext,
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    isIos: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
    isInstalled: isInstalled(),
    permission: hasPush ? Notification.permission : null,
  };
}

export function obstacleOn(device: Device): Obstacle | null {
  if (!device.isSecure) return 'insecure';
  if (device.isIos && !device.isInstalled) return 'home-screen';
  if (device.permission === null) return device.isIos ? 'old-ios' : 'unsupported';
  return device.permission === 'denied' ? 'blocked' : null;
}
