# Orca runs this file from its settings folder. What it says is printed, a line of JSON each, in place of being sounded.
import json

from orca import settings, speech, speechserver


def tell(**event):
    print(json.dumps(event), flush=True)


class Printer(speechserver.SpeechServer):
    def speak(self, text=None, acss=None, interrupt=True):
        tell(said=text)

    def speakCharacter(self, character, acss=None):
        tell(said=character)

    def sayAll(self, utterances, on_progress):
        for context, _ in utterances:
            tell(said=context.utterance)

    def stop(self):
        tell(stopped=True)


speech.init = lambda: setattr(speech, "_speechserver", Printer())
# A listener would cut short the reading of a whole page.
settings.sayAllOnLoad = False
settings.enableKeyEcho = False
settings.enableBraille = False
settings.enableSound = False
