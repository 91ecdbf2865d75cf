// Corrections to the published profanity lists, for `isObscene`.

/** Patterns for whole words that the lists lack: inflections, compounds, slurs, and all of Greek. */
export const OBSCENE_PATTERNS = {
  en: `.*fuck.* (bull|horse|dip|ape|bat)?shit(s|ty|ting|head|hole|face|bag)?s? (dumb|fat)ass(es)?
    (ass|arse)(hole|wipe)s? dick(head|face)s? cocksuck.* bitch(y|es|ing)? cunts? slut(s|ty)? whores?
    wank(s|er|ers|ing)? nigg(er|a|ah)s? faggots? retards? rapists? porno?s? (blow|hand|rim)jobs?
    cumshots? dildos? titties masturbat.* gangbang.* (dago|darkie|darky|gook|injun|kike|paki)s?
    (raghead|towelhead|wetback|wog|yid)s? trann(y|ies)`,
  de: `.*arschloch.* arschlöcher.* .*fotzen? (ge|ver)?fick(e|en|er|st|t|te|ten|ter|tes)? huren
    hurens[oö]hn.* scheiss.* schlampen schwuchteln kanaken nutten`,
  el: `γαμ(ω|ησ[εοω].*|ημεν.*|ιεσαι|ιολ.*|ωτο) μαλακασ μαλακιεσ πουταν.* πουτσ.* πουστ.* μουν(ι|ια|αρα)
    αρχιδ(ι|ια) καριολ.* σκατ(α|ο) κωλ(οσ|ο|οτρυπ.*|οπαιδ.*)`,
  es: `put[ao]s? cabron(es|a|as) mierdas maricones pendej[ao]s? jod(er|ete|id[ao]s?) culos
    ching(a|ar|ad[ao]s?) foll(ando|ame) sudacas?`,
  fr: "putes putains salopes salauds connards connasses encul.* merdes nique[rz]? bougnoules? pedes",
  it: "cazzi stronz[ie] puttan[ae] froci fancul.* fottiti fottut[aeio] pompini mignotte",
  nl: "hoeren hoerenzoon kanker(hoer|lijer|mongool).* klootzakken neuk(t|te)? kutwijf nikkers?",
  pl: `.*kurw.* c?huj.* (wy|za|od|s|roz|po|prze)?pierd[oa]l.* (wy|za|od|z|roz|po|prze|u)?jeb[ain].*
    pizd.* dziwk.* gown[aoe].*`,
  pt: "putas caralhos merdas bucetas? f[ou]d(er|id[ao]s?|eu) viados? cuzão punhetas? arrombad[ao]s?",
  ru: `(на|по|ни|о|а)?ху[йеяи].* .*пизд.* бля бля[дт].* (за|вы|на|по|у|про|отъ|съ|долбо)?еб[алуин].*
    пид[оа]р.* муда[кч].* сук[аиу] жиды? залуп.* шлюх.* говн.* жоп[аыуе]`,
  sv: "fitt(an|or) kuk(en|ar) knull.* hor(a|an|or|unge) negrer rövhålet runk(ar|are)",
  tr: "orospu.* siktir.* sik(erim|eyim|ik|tiğim.*) amına amk yarra[kğ].* ibne.* piç pezevenk.*",
  uk: `(на|по|ні|о|а)?ху[йеєїяі].* .*п[иі]зд(а|и|у|ець|ец|юк|іти) бля бля[дт].* (за|ви|на|по|у|довбо)?(ї|йо|е)б[алун].*
    п[иі]д[оа]р(и|ас|аси)? муда[кч].* курв[аиуо] г[іи][вм]но сук[аиу] жиди? залуп.*`,
} as const;

export type WordListLanguage = keyof typeof OBSCENE_PATTERNS;

/** Words that the language's list or the English one has, but that are everyday or merely mild. */
export const ORDINARY_WORDS: Readonly<Record<WordListLanguage, string>> = {
  en: `dick dicks cock cocks cocking ass asses tit tits pussy sex sexes sexy cum chink chinks dyke
    dykes negro booby boobies boob prick pricks pricking hooker hookers spastic scat abo anus penis
    vagina semen testicle testicles bastard anal bestial fu fuk fack feck nig`,
  de: `bonze fratze kimme lümmel möpse mufti nackt nippel penis pinkeln popel rosette schabracke
    schiesser vögeln reudig vollpfosten orgasmus`,
  el: "",
  es: `asesinato asno bastardo caca chupada chupetón concha drogas esperma heroína idiota imbécil
    infierno maciza maldito martillo nazi orina pedo pervertido pezón pinche pis prostituta racista
    sádico semen sexo travesti trío vulva`,
  fr: `baiser bander bitte bordel bourré bourrée caca chatte déconne déconner folle gerbe gerber
    gueule jouir meuf pédale péter pipi ramoner suce tapette tanche trique zizi retard retards
    râpe râpes`,
  it: `rape anale assatanato bagnarsi balle battere biga boiata cacca cadavere cagna cesso chiappa cornuto
    cozza fava femminuccia finocchio imbecille ingoio mannaggia mona monta montare palle palloso
    patacca pecorina pesce pipì pippa pisello pistolotto pompa porca porco quaglia regina ruffiano
    sbattere sbattersi scopare sega spagnola tirare troia vacca vangare`,
  nl: `afrossen aftrekken afzuigen anita asbak aso balen bedonderen bekken belazeren beurt boemelen
    brugpieper buffelen del dombo draaikont drol eikel engerd flikken gat gedoogzone griet hol johny
    kanen klooien knor kont lummel mafketel matje mof muts naaien naakt nicht opzouten paal palen
    penoze piesen pijpen pik poep poepen poot pot potverdorie raaskallen remsporen reutelen rukken
    schatje schoft slempen spuiten standje stootje sufferd teef toeter vergallen viespeuk watje wijf
    wippen zaadje zuigen`,
  pl: "burdel debil dmuchać duperele jajco jajko pieprzyć rzygać suka syf",
  pt: `aborto amador ânus aranha ariano bastardo bicha biscate bissexual bumbum burro cacete camisinha
    cerveja chupar cocaína coito comer consolo corno fecal gozar grelho heroína heterosexual
    homosexual inferno lésbica lolita mama pau pênis pinto saco torneira veado`,
  ru: "byk gol uboy бугор голый мент обнаженный офигеть секс фига хапать хохол хрен",
  sv: "fan helvete hård moona mutta olla pippa pitt prutt satan stake sås tusan slut sluts",
  tr: "am çingene",
  uk: "byk gol uboy бугор мент секс фига хрен",
};

/** English words that pass alone, but not in this company. */
export const OBSCENE_PHRASES =
  /\b(?:(?:suck|lick|eat)(?:s|ing)? (?:my|your|his|her|a) (?:dick|cock|pussy|ass|tits)|(?:big|huge|wet) (?:dick|cock|pussy|tits|boobs)s?|(?:anal|oral) sex|(?:jerk|jack)(?:ing)? off)\b/;

/** Everyday phrases that contain a listed word. */
export const ORDINARY_PHRASES = /\b(?:pique.nique[rz]?|cul.de.sac)/g;
