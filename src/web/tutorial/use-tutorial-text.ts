import { tutorialText as english, type TutorialText } from '../text/en/tutorial.ts';
import { tutorialText as spanish } from '../text/es/tutorial.ts';
import { useText } from '../text/use-text.ts';

/** These words load with the tutorial, and not with the first screen. */
export function useTutorialText(): TutorialText {
  return useText().language === 'es' ? spanish : english;
}
