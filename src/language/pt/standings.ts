import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Veja as estatísticas de um membro aqui",
  "about.stats.member": "De quem (padrão: as suas)",
  "about.leaderboard": "Veja os melhores jogadores daqui",
  "about.leaderboard.mode": "Qual jogo (padrão: Clássico, ou então o mais jogado)",
  "about.leaderboard.period": "De que período (padrão: desde sempre)",
  "period.all": "desde sempre",
  "period.month": "este mês",
  "period.week": "esta semana",
  "period.today": "hoje",
  "leaderboard.title": "Ranking do modo {league}",
  "leaderboard.periodTitle": "Ranking do modo {league}: {period}",
  "leaderboard.empty": "Ainda não há ninguém no ranking.",
  "leaderboard.own":
    "{name} está em **{rank, number}º** lugar de {outOf, number}, com {wins, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}.",
  "leaderboard.unranked": "Você ainda não está neste ranking.",
  "leaderboard.bestToday": "MELHORES PONTUAÇÕES DE HOJE",
  "standing.player": "Nome",
  "standing.games": "Partidas",
  "standing.wins": "Vitórias",
  "standing.winnings": "Ganhos",
  "standing.totalScore": "Pont. total",
  "standing.streak": "Sequência",
  "standing.bestScore": "Melhor pontuação",
  "standing.bestRound": "Melhor rodada",
  "standing.bestStreak": "Melhor sequência",
  "stats.title": "Estatísticas de {name}",
  "stats.rank": "{rank, number}º de {outOf, number}",
  "stats.empty": "{name} ainda não tem partidas ranqueadas aqui.",
  "stats.order": "O ranking deste servidor segue as vitórias, e depois os ganhos ou a pontuação.",
  "reset.askAll":
    "Zerar os resultados de todos neste servidor, em todos os modos e períodos, junto com as sequências? Não dá para desfazer.",
  "reset.askMember":
    "Zerar os resultados de {name}, em todos os modos e períodos, junto com a sequência? O desafio diário dessa pessoa também é apagado. Não dá para desfazer.",
  "reset.confirm": "Zerar resultados",
  "reset.cancel": "Manter",
  "reset.done": "Os resultados foram zerados.",
  "reset.kept": "Os resultados ficam como estão.",
  "reset.repeated": "Isso já foi zerado. Nada mais foi apagado.",
  "reset.expired": "Esse botão expirou, então não zerou nada. Use `/wof-admin reset` de novo.",
  "daily.title": "DESAFIO DIÁRIO - {date}",
  "daily.resumed": "Aqui está seu desafio diário, do jeito que você deixou.",
  "daily.next": "O próximo desafio chega <t:{at}:R>.",
  "daily.ready": "Já tem desafio novo! Jogue com `/wof daily`.",
  "daily.closes":
    "Este desafio fecha <t:{at}:R>. Depois, você tem mais {minutes, number} minutos para terminar.",
  "daily.lastChance": "Este é o desafio de ontem. Seu tempo para terminar acaba <t:{at}:R>.",
  "daily.share": "Compartilhar",
  "daily.sharedWin": "{name} resolveu o desafio diário de {date}. Pontuação: **{score}**",
  "daily.sharedLoss": "{name} não resolveu o desafio diário de {date}. Pontuação: **{score}**",
  "daily.spent": "Você já usou a tentativa de hoje. Volte amanhã para um novo desafio!",
  "daily.stale":
    "Esse painel do seu desafio está desatualizado. Abra o mais recente com `/wof daily`.",
  "daily.closed": "Esse desafio diário já foi encerrado. Abra o de hoje com `/wof daily`.",
  "daily.closedOn":
    "Esse desafio diário já foi encerrado. A resposta era **{answer}**. Abra o de hoje com `/wof daily`.",
  "mode.all": "Todos os modos",
  "period.last-week": "semana passada",
  "period.last-month": "mês passado",
  "about.champions": "Mostra o campeão de cada semana e de cada mês",
  "champions.title": "Campeões",
  "champions.empty": "Ainda não há campeão. Vença algumas partidas esta semana e pode ser você!",
  "champions.rule":
    "O título vai para quem vence mais. Contam o desafio diário e todos os modos, menos o Solo.",
  "champions.week":
    "🏆 Título da semana de {date}: {names}, com {wins, plural, one {# vitória} other {# vitórias}}",
  "champions.month":
    "👑 Título de {date}: {names}, com {wins, plural, one {# vitória} other {# vitórias}}",
  "about.admin.export.standings": "A classificação de todos em um arquivo CSV",
  "standings.exported": "Aqui está a classificação geral deste servidor.",
  "daily.rank": "🏅 Sua posição até agora: **{rank, number}** de {solvers, number}",
  "dailyPost.title": "🎡 Desafio diário: {date}",
  "dailyPost.answer": "A resposta de ontem era **{answer}**.",
  "dailyPost.answerLater":
    "A resposta de ontem continua em segredo: alguém ainda pode estar jogando.",
  "dailyPost.streak": "🔥 A sequência do servidor: **{days, plural, one {# dia} other {# dias}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Ninguém resolveu ainda. Quer começar?} other {Resolvido por **#** até agora. E você?}}",
  "champions.serversOnly":
    "Só servidores têm campeões. `/wof leaderboard` mostra quem lidera aqui.",
  "whatToPlay.all":
    "Para entrar no ranking, jogue `/wof daily` ou comece uma partida com amigos em `/wof play`.",
  "whatToPlay.daily": "Para entrar no ranking, jogue o desafio de hoje com `/wof daily`.",
  "whatToPlay.alone": "Para entrar no ranking, use `/wof play` e aperte **{button}**.",
  "whatToPlay.friends":
    "Para entrar no ranking, jogue o modo **{mode}** com pelo menos mais uma pessoa. Comece com `/wof play`.",
};
