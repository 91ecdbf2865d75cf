import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Postagens e partidas com hora marcada",
  "about.admin.schedule.add": "Agende a postagem diária ou uma partida",
  "about.admin.schedule.what": "Postagem diária ou partida",
  "about.admin.schedule.time": "Por exemplo 19h30, no fuso do servidor",
  "about.admin.schedule.days": "Por exemplo sex ou seg,qua (padrão: todo dia)",
  "about.admin.schedule.channel": "Onde (padrão: este canal)",
  "about.admin.schedule.role": "Um cargo para mencionar toda vez",
  "about.admin.schedule.mode": "Qual jogo (padrão: Galera)",
  "about.admin.schedule.list": "Mostra os agendamentos do servidor",
  "about.admin.schedule.remove": "Remove um agendamento",
  "select.schedule.daily": "Postagem diária",
  "select.schedule.game": "Partida",
  "select.schedule.remove": "Qual devo remover?",
  "schedule.everyDay": "todo dia",
  "schedule.next": "Próxima vez: {when}",
  "schedule.zone": "O fuso do servidor é {zone}. Mude com `/wof-admin setup`.",
  "schedule.resume": "Retomar o {number}",
  "schedule.removed": "Removido: {schedule}",
  "schedule.none": "Ainda não há nada agendado. Experimente `/wof-admin setup`.",
  "schedule.gone": "Esse agendamento já foi removido.",
  "schedule.tooMany":
    "Um servidor pode ter {most, number} agendamentos. Abra espaço com `/wof-admin schedule remove`.",
  "schedule.badTime": "Não entendi **{typed}** como horário. Tente `19:30` ou `7:30pm`.",
  "schedule.badDays": "Não entendi **{typed}** como dias. Tente `fri`, `mon,wed` ou `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` e `puzzles` são só para partidas. Escolha o pacote do desafio diário com `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Não menciono o servidor inteiro. Escolha um cargo opcional, como um cargo novo chamado Jogadores.",
  "schedule.cannotPing":
    "Esse cargo não pode ser mencionado. Libere a menção para todos em **Config. do servidor > Cargos**, ou escolha um que permita, como um cargo novo chamado Jogadores.",
  "schedule.noChannel": "Não encontrei esse canal. Escolha outro.",
  "schedule.cannotPost":
    "Para postar em {channel}, preciso de {permissions} lá. Libere isso ou escolha outro canal.",
  "schedule.paused.channelGone": "Pausado: o canal foi excluído. Remova e adicione em outro.",
  "schedule.paused.noPermission":
    "Pausado: não pude postar lá. Confira minhas permissões nesse canal e retome.",
  "schedule.paused.noPlayers": "Pausado: ninguém jogou 14 vezes seguidas.",
  "schedule.paused.cannotStart":
    "Pausado: a partida não começou com esse pacote ou roda. Retome para ver o motivo.",
  "button.countMeIn": "Tô dentro",
  "button.countMeOut": "Tô fora",
  "signUp.heading": "🎉 Hora de jogar! {mode} começa <t:{at}:R>",
  "signUp.count":
    "Inscreva-se e eu aviso quando começar.{count, plural, =0 {} other { Inscritos até agora: **#**}}",
  "signUp.in": "Você está dentro! Eu aviso quando começar.",
  "signUp.out": "Tudo bem, não vou avisar desta vez.",
  "signUp.closed":
    "As inscrições dessa partida acabaram. Comece outra quando quiser com `/wof play`.",
  "signUp.full": "A lista está cheia e não vou poder avisar. Apareça mesmo assim!",
  "signUp.started": "🎉 A partida de {when} começou. Enquanto durar, veja com `/wof board`.",
  "signUp.calledOff": "Que pena, a partida de {when} foi cancelada. Comece a sua com `/wof play`!",
  "lobby.joinCountdown": "Aperte **Entrar** para jogar! A partida começa <t:{at}:R>.",
  "lobby.nobodyJoined": "Ninguém entrou, então desta vez não tem partida.",
};
