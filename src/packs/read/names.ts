import { LRUCache } from "lru-cache";

const LONGEST_NAME = 60;

/** The search asks about the same texts for every layout, and JSON repeats its keys. */
const recentWords = new LRUCache<string, string[]>({
  max: 2_000,
  memoMethod: (name) =>
    name
      .replace(/\(.*\)/, "")
      .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
      .toLowerCase()
      .replaceAll("ł", "l")
      .normalize("NFKD")
      .replace(/[\p{M}\p{Cf}]/gu, "")
      .match(/\p{L}+|#/gu) ?? [],
});

/** The words of a column's or key's name, in lower case and without accents. */
export function wordsOf(name: string): readonly string[] {
  return name.length > LONGEST_NAME ? [] : recentWords.memo(name);
}

/** Finds the list that has a name or its English singular. */
export function wordLists<Key extends string>(
  lists: Record<Key, string>,
): (name: string) => Key | undefined {
  const keys = new Map<string, Key>();
  for (const key in lists)
    for (const word of lists[key].split(/\s+/)) keys.set(wordsOf(word).join(""), key);
  return (name) => {
    const word = wordsOf(name).join("");
    return (
      keys.get(word) ?? keys.get(word.replace(/s$/, "")) ?? keys.get(word.replace(/ies$/, "y"))
    );
  };
}

/** A test for the names in one list. */
export function anyOf(names: string): (name: string) => boolean {
  const find = wordLists({ names });
  return (name) => find(name) !== undefined;
}

/** What a column's name says it holds. Where several could serve, the earlier role is taken. */
const roleOfWord = wordLists({
  answer: `answer correctanswer solution respuesta solucion resposta reponse antwort losung loesung
    losungswort risposta soluzione antwoord oplossing odpowiedz rozwiazanie svar cevap
    ответ відповідь απάντηση`,
  phrase: `phrase puzzle word frase palabra palavra parola mot wort woord begriff ratsel haslo fraza
    slowo slovo tajenka enigme ord kelime vocabulary lemma vocab vocabulario vokabel vastaus lause
    begriffe wörter woorden parole frasi hasła słowa fras bulmaca слово слова фраза λέξη φράση`,
  text: `text sentence term expression saying quote idiom proverb content value entry item solve
    texto texte tekst satz zin refran dicho expresion termino expressao proverbio ditado termo
    proverbe terme sprichwort redewendung spruch przyslowie wyraz wyrazenie`,
  title: "title name titulo titre titel nombre nome nom",
  category: `category catagory categoria categorie kategorie kategoria kategori categorieen
    категория категорія κατηγορία`,
  topic: `topic theme subject genre cat tema thema temat onderwerp rubrique ämne konu тема θέμα`,
  hint: `hint definition pista dica indice indizio hinweis podpowiedz definicion meaning
    explanation significado signification definicao bedeutung erklarung definicja znaczenie vihje
    gloss aanwijzing ledtråd ipucu подсказка підказка βοήθεια`,
  clue: `clue question prompt riddle description tip desc pregunta pergunta frage pytanie
    domanda vraag fråga soru вопрос питання ερώτηση`,
  type: "type kind group class tipo typ",
  other: `# id no nr num number index row date difficulty level round season episode note
    comment source author length count point score prize used status language lang year tag url
    image link timestamp created updated added letter bonus dificultad nivel`,
});

export type Role = ReturnType<typeof roleOfWord>;

export const PHRASE_ROLES: readonly Role[] = ["answer", "phrase", "text", "title"];
export const CATEGORY_ROLES: readonly Role[] = ["category", "topic", "hint", "clue", "type"];

const isFiller = anyOf(`the or of to my our secret hidden guess optional name text list main air
  spelling`);

/** In "Puzzle category" and "Category ID" every word is known, and the last decides. */
export function roleOf(name: string): Role {
  const roles = wordsOf(name).flatMap((word) => (isFiller(word) ? [] : [roleOfWord(word)]));
  return roleOfWord(name) ?? (roles.includes(undefined) ? undefined : roles.at(-1));
}

/**
 * The roles of a header's names. Wordy ones, such as "What is your phrase?" and "Short definition",
 * count only as a pair, and only where no plain name does their job.
 */
export function rolesOf(names: string[]): Role[] {
  const roles = names.map(roleOf);
  const columnFor = (wanted: Role[]): number => {
    const mentions = (name: string, column: number): boolean =>
      !roles[column] && wordsOf(name).some((word) => wanted.includes(roleOf(word)));
    const plain = roles.findIndex((role) => wanted.includes(role));
    return plain >= 0 ? plain : names.findIndex(mentions);
  };
  const [phrase, category] = [columnFor(["answer", "phrase"]), columnFor(["category", "hint"])];
  if (phrase < 0 || category < 0 || phrase === category) return roles;
  if (!roles.includes("text")) roles[phrase] ??= "phrase";
  if (!roles.includes("topic")) roles[category] ??= "hint";
  return roles;
}

/** A test for the names that have one of these roles. */
export function naming(...roles: Role[]): (name: string) => boolean {
  return (name) => roles.includes(roleOf(name));
}

export const namesPhrase = naming(...PHRASE_ROLES);
export const namesCategory = naming(...CATEGORY_ROLES);
/** A name that only a list of puzzles would give a column. */
export const namesPuzzle = naming("answer", "phrase");
/** A name that no puzzle has for its category. */
export const isOnlyAName = naming("category", "hint");

/** No puzzle has "Category" or "Hint" on one side and "Phrase" or "Answer" on the other. */
export function namesBothColumns(cells: string[]): boolean {
  return cells.some(isOnlyAName) && cells.some(namesPhrase);
}

/** Evidence, where nothing repeats, of which texts are the categories. */
export const isUsualCategory = anyOf(`phrase thing place person people event title movie movietitle
  film song songtitle songlyric book booktitle tv tvshow tvtitle classictv show showbiz music sport
  game funandgame fungame food drink fooddrink foodanddrink fruit vegetable animal livingthing plant
  bird country city capital state landmark onthemap geography history science nature color colour
  job occupation profession propername character fictionalcharacter quote quotation moviequote
  saying proverb idiom beforeafter beforeandafter samename rhymetime aroundthehouse inthekitchen
  holiday whatareyoudoing brand car vehicle actor celebrity planet object technology instrument
  clothing artist author band singer word`);

export const isTotal = anyOf("total grandtotal sum summe suma somme totale totaal итого");

export function isDifficulty(text: string): boolean {
  return /^(?:very )?(?:easy|medium|normal|hard|difficult|expert|beginner)$/i.test(text.trim());
}
