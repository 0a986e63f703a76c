export const pageFrame = { languageName: 'English', contents: 'On this page', play: 'Play now' };
