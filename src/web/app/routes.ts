import { type ComponentType, lazy } from 'react';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { PlayScreen } from '../local/PlayScreen.tsx';
import type { ScreenProps } from './navigation.ts';

/** By the first segment of the address. Only the way to the first card is loaded at once. */
export const ROUTES: ReadonlyMap<string, ComponentType<ScreenProps>> = new Map<string, ComponentType<ScreenProps>>([
  ['', HomeScreen],
  ['play', PlayScreen],
  ['history', lazy(async () => ({ default: (await import('../history/HistoryScreen.tsx')).HistoryScreen }))],
  ['learn', lazy(async () => ({ default: (await import('../tutorial/TutorialScreen.tsx')).TutorialScreen }))],
  ['setup', lazy(async () => ({ default: (await import('../setup/SetupScreen.tsx')).SetupScreen }))],
  ['import', lazy(async () => ({ default: (await import('../local/ImportScreen.tsx')).ImportScreen }))],
  ['settings', lazy(async () => ({ default: (await import('../settings/SettingsScreen.tsx')).SettingsScreen }))],
  ['replay', lazy(async () => ({ default: (await import('../replay/ReplayScreen.tsx')).ReplayScreen }))],
  ['review', lazy(async () => ({ default: (await import('../review/ReviewScreen.tsx')).ReviewScreen }))],
  ['retry', lazy(async () => ({ default: (await import('../review/RetryScreen.tsx')).RetryScreen }))],
  ['puzzles', lazy(async () => ({ default: (await import('../puzzles/PuzzlesScreen.tsx')).PuzzlesScreen }))],
  ['daily', lazy(async () => ({ default: (await import('../daily/DailyScreen.tsx')).DailyScreen }))],
  ['online', lazy(async () => ({ default: (await import('../online/OnlineScreen.tsx')).OnlineScreen }))],
  ['table', lazy(async () => ({ default: (await import('../online/OnlineTableScreen.tsx')).OnlineTableScreen }))],
]);
