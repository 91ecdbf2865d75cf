import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen":
    "Πάρε έναν σύνδεσμο για να βλέπεις ζωντανά τα παιχνίδια του καναλιού στο πρόγραμμα περιήγησης",
  "screen.link":
    "📺 Ορίστε ο ζωντανός πίνακας του καναλιού. Βάλ’ τον σε μεγάλη οθόνη ή μοιράσου την καρτέλα σε ένα κανάλι ομιλίας!\n{link}\nΌποιος έχει τον σύνδεσμο μπορεί να παρακολουθεί. Λήγει μετά από 24 ώρες χωρίς χρήση.",
  "button.revokeLink": "Ανάκληση συνδέσμου",
  "screen.revoked":
    "Ο σύνδεσμος δεν λειτουργεί πια για κανέναν. Το `/wof screen` φτιάχνει καινούριο.",
  "screen.moderatorsOnly": "Μόνο ένας συντονιστής μπορεί να ανακαλέσει τον σύνδεσμο.",
  "screen.notSetUp":
    "Ο ζωντανός πίνακας είναι κλειστός. Ζήτα από όποιον τρέχει το bot να ορίσει το `SCREEN_PORT` και να το επανεκκινήσει. Για άλλες συσκευές χρειάζονται και τα `SCREEN_HOST` και `SCREEN_URL`.",
  "screen.waiting": "Όλα έτοιμα! Ξεκίνα παιχνίδι στο Discord με /wof play",
  "screen.lobby": "Το παιχνίδι αρχίζει σε λίγο. Μπες από το Discord!",
  "screen.paused": "Το παιχνίδι είναι σε παύση.",
  "screen.gone": "Ο σύνδεσμος δεν ισχύει πια. Πάρε νέο στο Discord με /wof screen",
  "screen.full": "Είμαστε γεμάτοι! Θα μπεις μόλις βρεθεί θέση.",
  "screen.reconnecting": "Επανασύνδεση…",
  "screen.mute": "Σίγαση",
  "screen.fullScreen": "Πλήρης οθόνη",
  "screen.colours": "Νύχτα ή μέρα",
  "screen.timeLeft": "Χρόνος που απομένει",
};
