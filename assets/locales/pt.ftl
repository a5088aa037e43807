### Hangman in Portuguese. Model-translated from en.ftl.

## Why something cannot be played. Each is a clause, which follows a colon.

word-no-letters = não tem letras para adivinhar
word-too-long = passa do limite de 60 caracteres
word-no-alphabet = o jogo precisa de um alfabeto e não tem nenhum para { $script ->
        [Orya] a escrita oriá
        [Sinh] a escrita cingalesa
        [Tibt] a escrita tibetana
        [Mymr] a escrita birmanesa
        [Khmr] a escrita khmer
        [Ethi] a escrita etíope
        [Syrc] a escrita siríaca
        [Thaa] a escrita thaana
        [Cher] a escrita cherokee
        [Cans] o silabário canadense
        [Mong] a escrita mongol
        [Tfng] a escrita tifinague
       *[other] esta escrita
    } (“{ $letter }”)
word-no-reading = os caracteres chineses e os kanji não têm alfabeto, por isso “{ $character }” precisa da leitura em pinyin ou kana
pinyin-not-downloaded = Não foi possível obter o pinyin destes caracteres.
answer-in-pinyin = Caracteres ou pinyin: ā ou a1
reading-of-characters = Leitura (pinyin ou kana)
entry-long-clue = a dica ou a nota passa do limite de 300 caracteres
list-too-many = a lista passa do limite de 20.000 itens
list-long-name = o nome passa do limite de 40 caracteres
list-bad-entry = não é possível jogar com “{ $word }”: { $cause }
setup-no-words = não há palavras para jogar
setup-bad-word = não é possível jogar com uma das palavras: { $cause }
setup-lives = uma rodada tem de 1 a 20 vidas
setup-boards = uma rodada tem de 1 a 16 quadros
setup-players = um jogo tem de 1 a 40 jogadores
setup-language = o jogo não tem alfabeto para esse idioma
setup-keys = as palavras passam do limite de 96 letras diferentes
setup-unspellable = uma palavra tem uma letra sem tecla
setup-no-randomness = o sistema não consegue gerar números aleatórios

## Picture words

picture-words = Palavras ilustradas
clues = Dicas
clues-translation = Tradução
clues-both = As duas
clue-language = Idioma das dicas
clue-picture = Desenho: { $description }.
clue-picture-undescribed = Um desenho sem descrição.
topic-animals = Animais
topic-birds = Aves
topic-bugs = Bichinhos
topic-sea = O mar
topic-nature = Plantas e natureza
topic-sky = Céu e tempo
topic-fruit = Frutas e legumes
topic-food = Comida
topic-body = Pessoas e corpo
topic-clothes = Roupas
topic-home = Em casa
topic-school = Escola e escritório
topic-travel = Viagens e lugares
topic-play = Esportes e brincadeiras
topic-music = Música
topic-stories = Histórias

## Why the solver has no answer. Each is a clause, which follows a colon.

solver-error-language = o tutor não conhece este idioma
solver-error-asset = o arquivo do tutor está danificado
solver-error-sight = nenhum jogo poderia ter mostrado este quadro

## Loading. The build writes these into the pages.

title = Forca
description = Jogo da forca nos modos Clássico, Ilimitado e Festa, com a palavra do dia e as suas próprias listas de palavras. Sem conta, anúncios nem rastreadores.
skip-to-content = Ir para o conteúdo
loading = Carregando o jogo…
loading-slow = Está demorando muito.
needs-script = O jogo da Forca precisa de JavaScript
needs-script-help = Ative o JavaScript nesta página e recarregue-a.
load-failed = Não foi possível carregar o jogo
load-failed-help = Verifique a conexão. O jogo da Forca também precisa de um navegador com WebAssembly.
crashed = Algo deu errado
crashed-help = O jogo parou. Recarregue para continuar da sua última jogada.
reload = Recarregar

## Punctuation

list-separator = ,{ " " }
sentence = { $text }.
labelled = { $label }: { $text }
word-note = ({ $note })
dated = { $name } · { $date }

## Buttons anywhere

ok = OK
cancel = Cancelar
close = Fechar
dismiss = Dispensar
try-again = Tentar de novo
undo = Desfazer
start = Começar
share = Compartilhar
link = Link
working = Aguarde…
more-options = Mais opções

## The header

new-game = Novo jogo
daily-word = Palavra do dia
word-lists = Listas de palavras
statistics = Estatísticas
settings = Configurações
help = Ajuda
full-screen = Tela cheia
interface-language = Idioma da interface
language-failed = Não foi possível baixar esse idioma. Verifique a conexão e escolha-o de novo.

## Names of choices, players and games

rules-classic = Clássico
rules-unlimited = Ilimitado
rules-party = Festa
about-classic = Descubra a palavra antes de ficar sem vidas.
about-unlimited = Sem perder: valem as jogadas. Até 16 palavras de uma vez.
about-party = Um de cada vez. Complete a palavra para marcar pontos.
view-board = Quadro
view-dialogs = Diálogos da página
view-native = Diálogos do navegador
picture-gallows = Forca
picture-balloons = Balões
picture-snowman = Boneco de neve
picture-sunset = Pôr do sol
theme-system = Igual ao sistema
theme-light = Claro: tinta no papel
theme-dark = Escuro: giz na lousa
layout-alphabetical = Alfabética
layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
computer = Computador
computer-easy = Computador (fácil)
computer-medium = Computador (médio)
computer-hard = Computador (difícil)
player-number = Jogador { $number }
unnamed-list = Minhas palavras
daily-number = Palavra do dia nº { $number }
archive-number = Palavra nº { $number } do histórico
practice-of = Palavras erradas: { $list }
challenge-heading = Desafio
evil-game = { $game } · Palavra fujona
board-number = Quadro { $number }

## The table

game = Jogo
letters = Letras
words = Palavras
players = Jogadores
standings = Classificação final
to-play = joga agora
solved = resolvida
missed = errou
missed-hint = errou, { $hint }
secret-word = Palavra secreta
guess-field = Digite uma letra
repeat = Reler a situação do jogo
progress = { $done } de { $all }
lives-count = { $count ->
    [0] { $count } vidas
    [one] { $count } vida
   *[other] { $count } vidas
}
guesses-noun = { $count ->
    [0] jogadas
    [one] jogada
   *[other] jogadas
}
boards-solved = Resolvidas: { $solved } de { $all }
picture-stage = { $picture }. Vidas perdidas: { $misses } de { $lives }
picture-won = { $picture }: final feliz
key-hit = { $letter }, está na palavra
key-miss = { $letter }, não está na palavra
key-miss-hint = { $letter }, não está na palavra, { $hint }

## Tools

solve = Chutar
clue = Dica
coach = Tutor
give-up = Desistir
skip = Pular
reveal = Revelar
end-game = Fim
next-word = Próxima palavra
play-again = Jogar de novo
play-on = Jogar mais
play-today = Jogar a palavra de hoje
recap = Resumo
lesson-recap = Resumo da lição
review = Análise
dodges = Como ela fugiu
keep-list = Guardar esta lista
say-it = Pronunciar
continue-in = Continuar em
next-in = Próximo jogo em
next-daily = Próxima palavra em { $time }
whole-word = Palavra inteira
solve-cost = Conta como uma jogada e, se a palavra não for essa, é um erro.
guess = Tentar

## Announcements

blank = lacuna
space = espaço
hyphen = hífen
apostrophe = apóstrofo
round-letters = { $count ->
    [one] { $count } letra.
   *[other] { $count } letras.
}
round-words = { $count ->
    [one] { $count } palavra.
   *[other] { $count } palavras.
}
guesses-so-far = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
} até agora.
guesses-made = { $count ->
    [0] { $count } jogadas.
    [one] { $count } jogada.
   *[other] { $count } jogadas.
}
lives-left = { $count ->
    [0] Restam { $count } vidas.
    [one] Resta { $count } vida.
   *[other] Restam { $count } vidas.
}
turn = Sua vez, { $player }.
score = { $player } { $score }
scores = Pontos: { $scores }.
no-misses = Nenhum erro.
misses = Erros: { $guesses }.
miss-with-hint = { $guess } ({ $hint })
hint-closer = mais perto do { $letter }
hint-both-sides = dos dois lados
played-hit = { $guess } revela { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}.
played-word = { $guess }, letras reveladas: { $count }.
played-miss = { $guess } não está na palavra.
played-miss-hint = { $guess } não está na palavra; { $hint }.
played-miss-all = { $guess } não está em nenhuma palavra.
played-wrong-word = { $guess } não é a palavra.
board-hit = revela { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}; { $mask }.
board-solved = revela { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}; resolvida, { $word }.
board-miss = não aparece.
board-miss-hint = não aparece; { $hint }.
clue-is = Dica: { $clue }
undone = Jogada desfeita.
fetching = Carregando as palavras…
thinking = O tutor está pensando…
computers-turn = Espere um pouco: é a vez do computador.
advice-by-words = { $count ->
    [1] Tente a letra { $letter }. Só conheço uma palavra que serve, e ela tem { $letter }.
   *[other] Tente a letra { $letter }. A letra { $letter } está em { $chance }% das { $count } palavras que servem.
}
advice-by-spelling = Tente a letra { $letter }. Não conheço nenhuma palavra que sirva. Pela ortografia, a letra { $letter } tem cerca de { $chance }% de chance.
advice-by-word = Tente a letra { $letter }. Não conheço esta frase, então vou palavra por palavra: a letra { $letter } tem cerca de { $chance }% de chance.
refused-not-a-letter = Jogada inválida: digite uma só letra, de { $first } a { $last }.
refused-already-guessed = Você já tentou a letra { $letter }.
refused-foreign-word = Palavra inválida: tem uma letra que não está nas teclas.
refused-wrong-length = Palavra inválida: tem letras a mais ou a menos.
refused-already-tried = Você já tentou essa palavra.
refused-round-over = Esta rodada terminou.
no-guesses = Você fez 0 jogadas, então a rodada continua aberta.

## Results

result-won = Você ganhou!
result-lost = Suas vidas acabaram!
result-round-won = A rodada vai para { $player }!
result-computer-won = O computador acertou.
result-stumped = Você venceu o computador!
result-revealed = Palavra revelada.
result-gave-up = Você desistiu depois de { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}.
result-solved = { $word } em { $guesses ->
    [0] { $guesses } jogadas
    [one] { $guesses } jogada
   *[other] { $guesses } jogadas
}, com { $misses ->
    [0] { $misses } erros
    [one] { $misses } erro
   *[other] { $misses } erros
}.
result-all-solved = Todas resolvidas em { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}.
result-answer = { $count ->
    [one] A palavra era { $words }.
   *[other] As palavras eram { $words }.
}
result-clue-used = Com dica.
result-no-clue = Sem dica.
result-coach-used = Com ajuda do tutor.
result-champion = Fim de jogo: vitória de { $player }, com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}!
result-tie = Fim de jogo: { $count } jogadores empatam com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}.
share-solved = Forca, palavra do dia nº { $number }: resolvida com { $lives } de 5 vidas.
share-unsolved = Forca, palavra do dia nº { $number }: não resolvida.
share-streak = Já são { $count } dias seguidos.
share-archive = Do histórico.
practise = Treinar as que errei

## Reviews

board = Quadro
verdict-skill = Habilidade
verdict-luck = Sorte
verdict-bad-luck = Azar
verdict-long-shot = Arriscada
review-summary = Boas escolhas: { $sound } de { $all }, com { $lucky ->
    [0] { $lucky } acertos
    [one] { $lucky } acerto
   *[other] { $lucky } acertos
} por sorte e { $unlucky ->
    [0] { $unlucky } erros
    [one] { $unlucky } erro
   *[other] { $unlucky } erros
} por azar.
review-hit = “{ $guess }” tinha { $chance }% de chance e foi um acerto.
review-missed = “{ $guess }” tinha { $chance }% de chance e foi um erro.
review-none-fitted = O tutor não conhecia palavra que servisse, então seguiu a grafia habitual.
review-words = Palavras conhecidas que servem: { $before } antes, { $after } depois.
review-agrees = O tutor concorda.
review-would-play = O tutor jogaria { $letter } ({ $chance }%).
dodge-summary = Ela começou com { $words ->
    [one] { $words } palavra
   *[other] { $words } palavras
} para escolher e fugiu { $times ->
    [0] { $times } vezes
    [one] { $times } vez
   *[other] { $times } vezes
}.
dodge-dropped = Ela largou “{ $word }” para você errar e ficou com { $after } de { $before } palavras.
dodge-kept = Ela ficou com { $after } de { $before } palavras.
dodge-cornered = Ela ficou sem saída, com uma só palavra.

## Dialogs. Programs read the English ones, so their spaces and line breaks must stay as they are.

your-answer = Sua resposta
talk-welcome-classic =
    Boas-vindas ao jogo da Forca!
    Tente adivinhar a palavra secreta, uma letra de cada vez.
talk-secret-word = Palavra: { $mask }
talk-letters-guessed = Letras tentadas: { $letters }
talk-next-guess =
    Vidas restantes: { $lives }
    Próxima letra:
talk-yes = Sim!
talk-nope = Não!
talk-hint = Direção: { $hint }.
talk-you-win = PARABÉNS! VOCÊ GANHOU!
talk-you-lose = Que pena, você perdeu. A palavra era: { $word }
talk-welcome-unlimited = Boas-vindas à Forca no modo Ilimitado! Use o mínimo de jogadas que puder.
talk-how-many-boards = Com quantos quadros você quer jogar ao mesmo tempo? (de 1 a 16)
talk-bad-boards = Isso não é um número inteiro de 1 a 16.
talk-board = { $number }. { $mask }
talk-board-remark = { $number }. { $mask }   ({ $remark })
talk-found = revela { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
talk-found-solved = revela { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}, resolvida
talk-none = não aparece
talk-guessed = Tentadas: { $letters }
talk-guess-a-letter = Digite uma letra:
talk-uncovered = Sim! { $guess } revelou { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}.
talk-not-in-word = { $boards ->
    [1] { $guess } não está na palavra.
   *[other] { $guess } não está em nenhuma palavra.
}
talk-congratulations = Parabéns! Você conseguiu em { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}.
talk-welcome-party = Boas-vindas à Forca no modo Festa! Complete a palavra para marcar um ponto.
talk-how-many-players = Quantos jogadores hoje?{ " " }
talk-too-many-players = O limite é de 40 jogadores.
talk-name = Digite o nome do jogador { $number }:{ " " }
talk-long-name = O limite para um nome é de 40 caracteres.
talk-bad-guesses = Erros: { $guesses }
talk-your-guess = { $player }, qual é a sua letra?{ " " }
talk-go-again = SIM!! { $guess } está na palavra. Jogue de novo.
talk-next-turn = Não… { $guess } não está na palavra. É a vez de { $player }.
talk-wins = VITÓRIA DE { $player }!!!!
talk-play-again = Quer jogar de novo (sim/não)?{ " " }
talk-no = não nao n
talk-score = Jogador: { $player }{ "\u0009" }{ $score }
talk-farewell = Fim de jogo. Volte sempre!

## A new game

rules = Regras
category = Categoria
level = Nível
any = Qualquer
lives = Vidas
boards = Quadros
view = Visualização
picture = Desenho
language = Idioma
language-in-both = { $own } · { $known }
language-not-found = Nenhum idioma aqui tem esse nome.
search = Pesquisar
search-in = Pesquisar: { $label }
hints = Setas de ajuda depois de um erro
evil = Palavra fujona: ela foge das suas jogadas
evil-one-board = A palavra fujona é jogada em um só quadro, porque os truques dela só funcionam com uma palavra.
clues-shown = Mostrar sempre as dicas
player-names = Jogadores, um por linha
challenge = Desafie um amigo
stump = Desafie o computador
stump-about = Digite qualquer palavra. O computador não a vê e tem seis vidas para descobri-la.
stump-foreign-letter = Essa palavra tem uma letra que não está no alfabeto deste idioma. Escolha o idioma dela ou outra palavra.
show-word = Mostrar a palavra
optional-clue = Dica (opcional)
automatic = Automático
send-link = Enviar link
cannot-play = Não é possível jogar: { $cause }.
seats-long-name = um nome passa do limite de 40 caracteres
seats-too-many = há mais do que o limite de 40 jogadores

## Other games

continue = Jogos
no-other-games = Você não tem outros jogos.
finished-games = Terminados
remove = Remover
resume = Retomar
open-game = Abrir
game-removed = O jogo “{ $game }” foi removido.
games-crowded = Você tem mais de 40 jogos salvos. Remova os que não usa mais.
see-games = Ver os jogos
progress-lesson = Palavra { $done } de { $all }.
progress-round = { $guesses ->
    [0] { $guesses } jogadas
    [one] { $guesses } jogada
   *[other] { $guesses } jogadas
} até agora e { $blanks ->
    [0] { $blanks } letras
    [one] { $blanks } letra
   *[other] { $blanks } letras
} para descobrir.
lesson-not-started = O jogo com essa lista de palavras não foi iniciado.
lesson-resumed = Você voltou ao ponto em que parou nesta lição.
start-afresh = Começar do zero
list-edited = A lista desta lição foi editada.
use-new-words = Usar as palavras novas
list-gone = As palavras desta lista estão danificadas ou já não estão neste navegador. Abra o link ou o arquivo dela de novo.

## Statistics and the daily word

played = Rodadas
won = Vitórias
lost = Derrotas
streak = Sequência
best-streak = Recorde
by-misses = Vitórias por número de erros
by-guesses = Vitórias por número de jogadas
or-more = { $number }+
daily-about = Uma palavra por dia, a mesma para todos. Cinco vidas e nenhuma ajuda.
see-today = Ver o resultado de hoje
finish-earlier = Terminar a palavra anterior
leave-daily = Voltar ao meu outro jogo
archive = Histórico
archive-about = As palavras de outros dias não mudam a sua sequência.
daily-uncounted = Não conta para a sua sequência
daily-too-late = Esta palavra não pode mais contar para a sua sequência. Você ainda pode jogá-la.
day-won = Acertou
day-lost = Errou
day-played = Jogou
archive-day = { $number } · { $result }
earlier = Anteriores
later = Seguintes

## Settings and data

theme = Tema
layout = Ordem das teclas
shortcuts = Atalhos: jogar uma letra ao apertar a tecla, em qualquer lugar
your-data = Seus dados
data-about = Tudo fica neste navegador. Um backup (cópia de segurança) leva tudo para outro dispositivo.
export-backup = Exportar backup
import-backup = Importar backup
reading-backup = Lendo o backup…
undo-import = Desfazer a última importação
redo-import = Refazer a importação desfeita
undo-this-import = Desfazer a importação
import-dated = O backup foi importado em { $date }.
these-go = Isto será removido: { $things }.
nothing-goes = Nenhum resultado, lista, turma ou jogo será removido.
these-return = Isto voltará: { $things }.
can-be-undone = Isto pode ser desfeito.
replace-removes = Substituir tudo removeria: { $things }.
replace-removes-nothing = Substituir tudo não removeria nenhum resultado, lista, turma ou jogo.
count-results = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
count-lists = { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
count-classes = { $count ->
    [one] { $count } turma
   *[other] { $count } turmas
}
count-games = { $count ->
    [one] { $count } jogo
   *[other] { $count } jogos
}
reset-stats = Apagar estatísticas
download-damaged = Baixar os dados danificados
backup-file = forca-backup.json
damaged-file = forca-dados-danificados.txt
restore-adds = O backup adiciona { $results ->
    [0] { $results } resultados
    [one] { $results } resultado
   *[other] { $results } resultados
} e { $lists ->
    [0] { $lists } listas
    [one] { $lists } lista
   *[other] { $lists } listas
}, e traz { $games ->
    [0] { $games } jogos
    [one] { $games } jogo
   *[other] { $games } jogos
}. Tudo o que já está aqui fica.
restore-adds-nothing = Este navegador já tem todos os resultados, listas e jogos do backup.
restore-about = “Substituir tudo” mantém só o que está no backup, incluindo as configurações. As duas opções podem ser desfeitas.
restore-add = Juntar ao que está aqui
restore-replace = Substituir tudo
restored = O backup foi importado.
nothing-restored = O backup foi importado, mas não tinha nada de novo.
restore-undone = A importação foi desfeita.
not-restored = O armazenamento deste navegador está bloqueado ou cheio demais para isso. Nada foi alterado.
backup-too-big = Um backup não pode passar do limite de 256 MB. Nada foi alterado.
backup-damaged = Esse arquivo está danificado ou não é um backup da Forca. Nada foi alterado.
backup-unreadable = O backup não foi feito, porque não é possível ler o armazenamento deste navegador agora. Recarregue e tente de novo.
backup-newer = Esse backup é de uma versão mais nova do jogo. Recarregue para atualizar. Nada foi alterado.
file-unreadable = O navegador não conseguiu ler esse arquivo. Nada foi alterado.

## Questions

are-you-sure = Tem certeza?
replace-round-warning = Esta rodada já tem jogadas. Se você começar outra, esta conta como derrota.
replace-round = Começar o novo jogo
give-up-day-warning = Desistir da palavra do dia acaba com a sua sequência, e não é possível desfazer.
reset-stats-warning = Isto apaga todos os resultados e sequências deste dispositivo. As suas listas de palavras ficam.
leave-unsaved = Parte do seu trabalho não está salva e será perdida se você sair desta página. Sair mesmo assim?

## Notices

storage-unwritable = O armazenamento deste navegador está bloqueado ou cheio. Você pode jogar, mas o progresso só será salvo quando ele voltar a funcionar.
storage-damaged = Algo que estava salvo aqui estava danificado e foi deixado de lado. O resto continua igual.
storage-newer = Alguns dados salvos são de uma versão mais nova do jogo. Eles ficam como estão, então as alterações neles não serão salvas.
storage-not-upgraded = Os seus jogos e listas estão seguros, mas ainda não foram abertos. Verifique a conexão.
list-saved = “{ $list }” está nas suas listas de palavras.
list-not-saved = Não foi possível salvar a lista, porque o armazenamento deste navegador está bloqueado ou cheio. Exporte-a para não a perder.
pack-not-downloaded = Não foi possível carregar o pacote de palavras. Verifique a conexão.
pack-cut = Não foi possível carregar o pacote de palavras: o arquivo está incompleto.
pack-damaged = Não foi possível carregar o pacote de palavras: a linha { $line } está danificada.
worker-failed = Uma parte do jogo não carregou ou parou. Verifique a conexão e tente de novo, ou recarregue.
solver-failed = O tutor não tem resposta: { $cause }.
solver-slow = O tutor está demorando muito para carregar.
dialogs-blocked = Os diálogos do navegador parecem estar bloqueados. A rodada continua aberta, em qualquer visualização.
update = Atualizar
update-ready = Há uma nova versão. O seu jogo será mantido.
update-ready-unsaved = Há uma nova versão, mas o seu jogo não está salvo e pode ser perdido se você atualizar agora.
copied = Copiado.
copy = Copiar
copy-by-hand = Este navegador não consegue copiar por você. Selecione este texto e copie-o

## Links

link-too-long = Este link passa do limite de 64 KB.
link-bad-value = Não é possível usar o valor de “{ $key }” deste link: { $cause }.
link-damaged = Link danificado: uma parte está faltando ou foi alterada. Peça o link de novo.
link-newer = O link está danificado ou é de uma versão mais nova do jogo. Recarregue para atualizar e tente de novo.
link-inflates = Descompactado, este link passa do limite de 2 MB.
value-not-among = deve ser um destes: { $values }
value-not-a-number = deve ser um número inteiro de 1 a { $most }
value-encoding = a codificação percentual (%) está danificada
value-evil-boards = a palavra fujona é jogada em um só quadro
value-no-pack = esse idioma não vem com palavras, então adicione “words”
value-no-set = o quarteto do dia só existe em inglês

## Help

help-guessing = Como adivinhar
help-guessing-text = Toque em uma letra ou digite-a. Se ela estiver na palavra, aparece em todos os seus lugares. Repetir uma letra ou digitar algo que não é letra não custa nada. Com “Chutar”, você tenta a palavra inteira.
help-games = Três jogos
help-games-text = No Clássico, cada erro custa uma vida. No Ilimitado, você nunca perde: use o mínimo de jogadas, com até 16 palavras ao mesmo tempo. Na Festa, quem acerta joga de novo, quem erra passa a vez e quem completa a palavra marca ponto. Um jogo que você deixa pela metade fica esperando em “Jogos”.
help-hints = Setas de ajuda
help-hints-text = Depois de um erro, uma seta mostra para que lado do alfabeto fica a letra certa mais próxima: ← é mais perto do A, → é mais perto do Z e ↔ é um empate, dos dois lados.
help-help = Ajudas e palavras fujonas
help-help-text = “Dica” mostra uma dica e “Tutor” sugere uma letra; o resultado diz se você usou essas ajudas. Uma palavra fujona vai mudando para fugir de você, mas nunca contradiz o que já mostrou.
help-lists = Suas próprias palavras
help-lists-text = Em “Listas de palavras”, cole ou abra as palavras da semana. Jogue com elas em uma lição ou compartilhe como tarefa de casa. Os alunos tocam em “Entregar”, e os links deles preenchem os seus “Resultados”.
help-keyboard = Teclado e leitores de tela
help-keyboard-text = Chegue às letras com a tecla Tab e passe de uma para outra com as setas do teclado. Você também pode usar o campo “Digite uma letra”. O botão “Reler” diz de novo toda a situação do jogo. Enter começa a próxima palavra.
help-privacy = Privacidade e créditos
help-privacy-text = Não há conta, anúncios nem rastreadores, e o jogo funciona sem internet. Um modelo de IA escreveu as dicas e os níveis incluídos e traduziu a interface do inglês. As palavras ilustradas vêm do CLDR, da Unicode, e foram revisadas por um modelo. Os dicionários vêm do SCOWL, de Kevin Atkinson, do wordfreq, de Robyn Speer, e de outras fontes.

## Learning and homework

listen = Ouvir
look-through = Ver as palavras
say-word = Pronunciar “{ $word }”
first-words = Estas são as primeiras { $shown } de { $all }.
no-voice = Este dispositivo não tem voz em { $language }, por isso aparece a dica escrita.
given-letters = Letras dadas: { $letters }.
key-given = { $letter }, dada
recall-prompt = Digite a palavra inteira.
recall-check = Conferir
question-number = Pergunta { $number } de { $all }
test-about = Você tem uma tentativa por palavra e vê a nota no fim.
do-not-know = Não sei
finish-test = Terminar
look-and-cover = Este aparelho não consegue dizer a palavra. Olhe, esconda e depois escreva.
cover-word = Esconder e escrever
your-mark = Sua nota: { $score }
no-mistakes = Todas as palavras estavam certas.
mistakes = Palavras para rever
mistakes-about = Digitá-las de novo não muda a nota.
answers-put-away = Suas respostas ficam ocultas até amanhã, caso outras pessoas usem este aparelho.
you-wrote = Você escreveu
right-spelling = O certo é
type-again = Digite de novo
retyped-right = Agora está certo.
retyped-wrong = Ainda não. Olhe cada letra.
lesson-over = Fim: { $score }.
score-found = descobertas: { $count } de { $size }
score-unfinished = { $score } (jogadas: { $played })
who-is-playing = Quem vai jogar?
someone-else = Outra pessoa
next-pupil = Próximo aluno
device-pupils = Alunos neste aparelho
correct-name = Corrigir meu nome
remove-a-name = Remover um nome
remove-pupil = Remover { $name }
remove-pupil-warning = Isso apaga “{ $name }” deste aparelho, com todo o seu trabalho, mesmo o que não foi entregue. Não dá para desfazer.
name-taken = “{ $name }” já está neste aparelho. Se for outra pessoa, acrescente o seu sobrenome.
no-lesson = Não há nenhuma lição aqui. Abra o link que o professor enviou.
more-games = Mais jogos da forca
hand-in = Entregar
your-name = Seu nome
your-result = Seu resultado
name-missing = Digite o seu nome, para o professor ou a professora saber de quem é o resultado.
hand-in-part = Você jogou { $done } de { $all }. Pode continuar depois e entregar de novo.
hand-in-about = Agora dê o link, o arquivo ou o código ao professor ou à professora.
hand-in-sealed = Só o seu professor ou a sua professora consegue ler.
hand-in-everyone = Entregar por todos neste aparelho ({ $count })
hand-in-attempts = Suas outras tentativas também são enviadas.
hand-in-long = Este link é longo demais para alguns aplicativos. É melhor enviar o arquivo.
hand-in-too-much = Esta lição tem palavras demais para ser entregue.
download = Baixar
homework-file = { $name } - { $list }
homework-file-text = Forca: resultado de { $name } em “{ $list }”. Abra este link ou arraste este arquivo para “Resultados”.
what-is-sent = O que é enviado
sent-about = { $name }, “{ $list }”, tentativa { $attempt }, a hora em { $date }, um número que representa você e estas palavras:
grade-lost = Errou
grade-right = Certa
grade-found = Descoberta
grade-coached = Com o tutor
mistake-accent = Erro de acento
mistake-article = Erro de artigo
mistake-misspelling = Erro de ortografia
mistake-other-word = Outra palavra
mistake-blank = Sem resposta
grade-passed = Pulou
make-revision-list = Criar lista de revisão
revision-list-name = Revisão: { $list }

## Learn, saved words and easy reading

preset-learn = Aprender
preset-learn-about = Cinco minutos por dia, até saber todas as palavras.
learn-due = Aprender: { $count } a rever
learn-meet = Uma palavra nova
learn-choose = Qual é a palavra?
learn-match = O que combina com ela?
learn-article = Qual é o artigo?
learn-find = Descubra a palavra
learn-build = Monte na ordem certa
learn-spell = Escreva a palavra
learn-look = Olhe com atenção
learn-options = Opções
learn-yes = Isso!
learn-well-done = Muito bem!
learn-next = Avançar
learn-slip = Essa ainda não. Tente outra.
learn-miss-accent = Palavra certa, acento errado
learn-miss-article = Palavra certa, artigo errado
learn-miss-spelling = Quase! Veja como se escreve
learn-miss-other = Essa é outra palavra
learn-miss-blank = Aqui está ela
learn-you-chose = Você escolheu
learn-copy = Escreva uma vez. Ela vai voltar.
learn-stars = Estrelas: { $count } de 3
score-known = aprendidas: { $count } de { $size }
learn-nearly = Quase aprendidas: { $count }!
learn-rule = Você aprende uma palavra quando a escreve certo de primeira em dois dias diferentes.
learn-keep-going = Continuar
learn-early = Treinar mais
learn-back-tomorrow = Volte amanhã.
learn-back-on = Volte em { $date }.
learn-all-known = Você sabe todas as palavras!
learn-help = Você conhece cada palavra, escolhe, descobre, monta e escreve. Abra o mesmo link todo dia. No teclado, 1 a 4 escolhem, as letras descobrem e montam, e Enter avança.
grade-known = Aprendida
grade-learning = Aprendendo
hand-in-learn = Até agora, { $score }. Os dias em que você treinou também são enviados. Pode entregar de novo depois.
sent-tries = Suas primeiras tentativas, como digitadas: { $count }. Erros: { $misses }.
sent-guesses = Suas jogadas, em ordem. Erros: { $misses }.
save-word = Salvar palavra
my-words = Minhas palavras: { $language }
word-saved = Salva em “{ $list }”, para aprender.
word-not-saved = A palavra não foi salva: { $cause }.
spacing = Espaçamento
spacing-usual = Normal
spacing-wide = Mais largo
tint = Cor de fundo
tint-none = Nenhuma
tint-yellow = Amarela
tint-blue = Azul
tint-green = Verde
tint-pink = Rosa

## Setting up a Party

answering = Jeito de jogar
answering-turns = Um de cada vez
answering-turns-about = Uma equipe joga por vez. Para a turma toda ao mesmo tempo, escolha “Todos escrevem”.
answering-everyone = Todos escrevem
answering-everyone-about = Cada equipe escreve a palavra. Mostre letras para ajudar, toque em “Revelar” e marque quem acertou.
scoring = Pontuação
scoring-words = Um ponto por palavra
scoring-letters = Um ponto por letra
goal = Pontos para vencer
no-goal = Sem meta
team-lives = Vidas em comum
no-team-lives = Sem limite
timer = Cronômetro
no-timer = Desligado
timer-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
class-to-deal = Alunos da turma
deal-teams = Sortear equipes
deal-teams-again = Sortear de novo
clear-teams = Tirar os alunos
dealt-teams = Quem está em cada equipe
# How the names of the team colours start, in this language and in English. Commas part the colours, whose order is fixed.
team-colours = vermelh red,azu blue,amarel yellow gold,verde green,rox purple violet,laranja orange,turquesa teal turquoise,rosa pink,lime,marro brown

## Playing a Party. A $player is a person or a team, so no verb should have to agree with it.

your-turn = É a vez de
found-by = Acerto de
found-by-nobody = Ninguém acertou
banner-write = Hora de escrever!
banner-pens-down = Larguem o lápis!
banner-tick = Quem acertou?
write-it-down = Cada equipe escreve a palavra.
pens-down = Parem de escrever.
tick-teams = Marque as equipes que acertaram.
tick-all = Todos acertaram
all-ticked = Todas as equipes acertaram.
unticked = Sem marca para { $player }.
points-for = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
} para { $player }.
points-gained = +{ $points }
first-to = Meta: { $points }
against-picture =
    Palavras achadas: { $found }
    Perdidas: { $lost }
result-picture-won = Esta rodada vai para o desenho.
result-shared = Fim de jogo: empate com { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}! Dividem o primeiro lugar: { $players }.
points-noun = { $count ->
    [0] pontos
    [one] ponto
   *[other] pontos
}
show-podium = Ver o pódio
time-up = O tempo acabou.
seconds-left = { $count ->
    [0] Restam { $count } segundos
    [one] Resta { $count } segundo
   *[other] Restam { $count } segundos
}
pause-timer = Pausar o cronômetro
resume-timer = Retomar o cronômetro

## Changing the teams during play

edit-teams = Editar equipes
team-name = Nome da equipe { $number }
team-score = Pontos da equipe { $number }
point-less = Um ponto a menos para { $player }
point-more = Um ponto a mais para { $player }
add-team = Adicionar equipe
teams-full = Um jogo tem no máximo 40 equipes.
save-teams = Salvar alterações
teams-long-name = Nada foi alterado: um nome passa do limite de 40 caracteres.
teams-bad-score = Nada foi alterado: os pontos devem ser um número inteiro de 0 a 9999.
teams-changed = As equipes foram alteradas.

## Sound

sound = Som
offer-sound = Ligar o som

## Labels on the table

repeat-short = Reler
missed-label = Erros
category-label = Categoria:

## The result card

result = Resultado
trail = Jogadas em ordem
trail-hit = acerto
misses-noun = { $count ->
    [0] erros
    [one] erro
   *[other] erros
}
streak-noun = { $count ->
    [0] vitórias seguidas
    [one] vitória
   *[other] vitórias seguidas
}
day-streak-noun = { $count ->
    [0] dias seguidos
    [one] dia de sequência
   *[other] dias seguidos
}
review-as-good = O tutor não tem nada melhor.
advice-doubt = Pode ser uma palavra que não conheço, então a chance é de cerca de { $chance }%.
verdict-informed = Intuição
verdict-dodged = Esquivou
verdict-elsewhere = Outro quadro
all-boards = Todos os quadros
percent = { $number }%
review-about = Cada barra é a chance de acerto de uma jogada, pelas letras visíveis.
review-informed = “{ $guess }” foi um acerto. Só as letras davam { $chance }%, mas você tinha mais pistas.
review-dodged = “{ $guess }” era uma boa escolha, mas esta palavra pode mudar para você errar.
review-elsewhere = “{ $guess }” acertou em outro quadro, então não conta aqui.
review-by-word = O tutor não conhece esta frase, então foi palavra por palavra.

## Daily words

daily-in = { $name } · { $language }
share-solved-in = Forca, palavra do dia nº { $number } ({ $language }): resolvida com { $lives } de 5 vidas.
share-unsolved-in = Forca, palavra do dia nº { $number } ({ $language }): não resolvida.

## Today, and the daily set: four English words with a theme. Par is as in golf, and counts guesses.

today = Hoje
today-waiting = Espera por você
daily-set = Quarteto do dia
set-number = Quarteto nº { $number }
set-about = Quatro palavras em inglês com algo em comum, e cinco vidas para todas. O par são as jogadas do analisador, letra a letra: descubra a ligação e resolva palavras inteiras para superá-lo. Foram escritos por um modelo, e ficam mais difíceis de segunda a domingo.
set-hint = O que as quatro têm em comum?
set-theme = Em comum
play-set = Jogar o quarteto de hoje
finish-earlier-set = Terminar o quarteto anterior
next-set = Próximo quarteto em { $time }
give-up-set-warning = Desistir do quarteto do dia acaba com a sequência dele, e não é possível desfazer.
set-too-late = Este quarteto não conta mais para a sua sequência. Você ainda pode jogá-lo.
par-name = Par
par = Par { $par }
par-level = Exatamente no par.
par-under = { $count } abaixo do par.
par-over = { $count } acima do par.
par-record = No par ou melhor: { $made } de { $played }
by-par = Vitórias em relação ao par
share-set-solved = Forca, quarteto nº { $number }: { $guesses } jogadas, par { $par }.
share-set-unsolved = Forca, quarteto nº { $number }: { $solved } de 4 palavras. O par era { $par }.
date-range = { $from } – { $to }

## A duel: two friends set each other words by link

duel = Duelo
duel-with = Duelo com { $friend }
duel-you = Você
duel-friend = Rival
duel-score = Você { $own }, { $friend } { $theirs }.
duel-brief = Você { $own } – { $theirs } { $friend }
duel-about = Cada palavra descoberta vale um ponto. O seu link leva as suas jogadas, os pontos e a sua palavra.
duel-to-play = Há uma palavra esperando por você.
duel-to-reply = É a sua vez de escolher uma palavra.
duel-to-wait = É a vez da outra pessoa: envie o link e depois abra o que ela mandar.
duel-reply = Responder com uma palavra
duel-see = Ver o duelo
duel-play = Jogar a palavra
duel-make-link = Criar o link
duel-invitation = Sua vez no nosso duelo de Forca! Eu tenho { $own } e você tem { $theirs }.
duel-words = Palavras até agora
duel-found = Acertou
duel-not-found = Não acertou
duel-removed = O duelo foi removido.
duel-link-old = Você já jogou a palavra desse link, então os pontos não mudam.
duel-link-own = Esse link é o seu. Envie-o para a outra pessoa.
duel-link-crossed = Esse link é uma segunda resposta a uma das suas palavras. Vale a primeira.
duel-link-differs = Este duelo também foi jogado em outro dispositivo. Agora ele continua a partir deste link, assim como para a outra pessoa.
challenge-repeated = Você já abriu este desafio antes.
duel-change = Ver ou alterar sua palavra
duel-change-warning = Isto cria um novo link. Se o antigo já foi jogado, vale aquela palavra.

## Licences

licences = Licenças
licences-loading = Carregando as licenças…
licences-failed = Não foi possível carregar as licenças. Verifique a conexão, feche esta parte e abra-a de novo.

## Inside another site's page

save-by-hand = Salvar o arquivo
download-doubted = O jogo está dentro de outra página, que pode ter impedido o download. Se o arquivo chegou, está tudo certo.
print-blocked = O jogo está dentro de outra página, que não o deixa imprimir. Salve esta cópia, abra-a e imprima.
save-link-help = Para salvar, clique com o botão direito no link abaixo, ou toque nele e segure, e escolha “Salvar link como” ou “Fazer o download do link”.
save-text-help = Ou copie este texto para um arquivo com esse nome
walled-in = Não é possível carregar o jogo dentro desta página
walled-in-help = Copie este endereço e abra-o em outra aba.

## Old browsers

too-old = O jogo da Forca não funciona neste navegador
too-old-help = O jogo da Forca precisa do Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99, Edge 99 ou mais recente, com o WebAssembly ativado. Atualize o navegador ou o dispositivo, ou abra esta página em outro.

## Playing with no network

offline = Sem internet
offline-preparing = Salvando o jogo para jogar sem internet…
offline-ready = Pronto. O jogo agora abre neste navegador sem internet.
offline-failed = Ainda não funciona sem internet: não foi possível baixar ou guardar uma parte do jogo. Verifique a conexão e o espaço livre.
offline-unavailable = Aqui o jogo precisa de conexão. Para jogar sem internet, abra-o em um endereço https, em uma aba só dele e fora do modo privado.
offline-retry = Verificar de novo
ios-install = O Safari pode apagar os dados de um site que você não abre há uma semana, mas não os de um app da Tela de Início. O app começa vazio: exporte um backup aqui, escolha “Compartilhar” e depois “Adicionar à Tela de Início”, e importe o backup nas “Configurações” do app.
ios-installed = Este app não usa as listas, os resultados e os jogos do Safari. Para trazê-los, exporte um backup nas “Configurações” do jogo no Safari e importe-o aqui.

## A lesson inside a learning system, such as Moodle

course-recording = A sua pontuação está sendo registrada em nome de { $name }.
course-not-recording = Nada está sendo registrado: nenhuma plataforma de ensino está recebendo a sua pontuação. Você pode jogar mesmo assim.
course-preview = Isto é uma prévia, que não registra nada, por isso as perguntas não aparecem. Entre na atividade para fazer o teste.
course-recording-closed = Este jogo é só um treino. Ele não muda a pontuação registrada.
course-refused = A plataforma de ensino não recebeu o seu último resultado. Verifique a conexão: ele será enviado de novo depois da próxima palavra e quando você sair.

## Codes and classes

qr-code = Código QR do link
restore-adds-classes = Também adiciona ou atualiza { $count ->
    [one] { $count } turma
   *[other] { $count } turmas
}.

### The lists page. The build leaves everything from here on out of the playing page.

## Word lists

lists-title = Listas de palavras · Forca
back-to-game = Voltar ao jogo
back-to-lists = Voltar às listas
lists-about = Jogue com as suas próprias palavras. Elas ficam neste dispositivo, a menos que você as compartilhe.
lists-empty = Ainda não há listas. Adicione suas palavras ou escolha uma lista pronta abaixo.
add-list = Adicionar lista
edit-list = Editar lista
play = Jogar
play-list = Jogar “{ $list }”
share-list = Compartilhar “{ $list }”
edit = Editar
export = Exportar
delete = Excluir
list-summary = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
} · { $language }
list-added = Adicionada: { $date }
list-unsaved = Não foi salva: o armazenamento está bloqueado ou cheio. Exporte esta lista para não a perder.
list-saved-as-copy = Esta lista foi alterada em outra aba, por isso as duas versões foram mantidas. A sua é a primeira “{ $list }”.
list-missing = Essa lista não está mais aqui.
list-too-long-to-carry = Não foi possível salvar esta lista, e ela é longa demais para jogar sem salvar.
cannot-save = Não é possível salvar a lista: { $cause }.
deleted-lists = Excluídas nos últimos 30 dias
list-deleted = A lista “{ $list }” foi excluída.
delete-for-good = Excluir para sempre
delete-for-good-warning = “{ $list }” vai desaparecer, e não é possível desfazer.
draft-name = Rascunho: { $list }
draft-mark = Isto é um rascunho. Ele só entra nas suas listas quando você o salvar.
draft-waiting = Ainda não foi salvo como lista.
draft-of-changes = Alterações que ainda não estão na lista.
open-draft = Abrir o rascunho
discard = Descartar
draft-discarded = O rascunho foi descartado.

## Copying picture words

picture-words-about = Copie uma categoria para as suas listas e altere-a como quiser. As palavras são da Unicode e foram revisadas por um modelo de IA, mas por nenhum falante nativo, então leia-as antes.
picture-list-name = { $category } ({ $language })
copy-to-lists = Copiar para minhas listas

## Patterns: the spelling that a list is about

pattern = Padrão
pattern-about = Letras que as palavras têm em comum: lh em qualquer lugar, -ção no fim, des- no início ou a_e em volta de uma letra. Separe vários com vírgulas.
pattern-found = Marcado em { $count } de { $all }.

## The library

ready-lists = Listas prontas
shelf = Ano ou temas
shelf-year = Inglês { $year }, { $youngest }–{ $oldest } anos
shelf-topics = Temas para aprender idiomas
school-year = Ano { $year }
spelling = Ortografia
spelling-british = Britânica
spelling-american = Americana
search-library = Buscar por ano, padrão ou tema
origin-england = Palavras do currículo da Inglaterra
origin-dolch = Palavras de Dolch
add-ready-list = Adicionar
in-your-lists = Nas suas listas
library-credit = As frases e as traduções são de um modelo, então leia a lista antes de usar. Palavras do currículo da Inglaterra: Crown copyright, Open Government Licence v3.0. As palavras frequentes são de Edward Dolch.
find-words = Encontrar palavras
fill-clues = Preencher dicas
fill-clues-about = Foram escritas por um modelo. Desmarque as que forem de outro sentido. Suas dicas ficam.
clues-found = Dicas encontradas: { $count } de { $all }.
clues-not-found = Não há para: { $words }.
clues-none-lacking = Todas as palavras já têm dica.

## The editor

paste = Digite ou cole as palavras, uma por linha
paste-example =
    vulcão - montanha que solta lava
    ilha - terra cercada de água
choose-file = Escolher arquivo
remove-file = Remover o arquivo
file-kinds = ou arraste um para cá: Word, Excel, CSV, texto, JSON, Quizlet, Anki e outros
file-and-text = As palavras da caixa são adicionadas às do arquivo.
reading = Lendo a lista…
stop-reading = Parar a leitura
list-name = Nome da lista
save-list = Salvar lista
save-and-play = Salvar e jogar
sheet = Planilha
part-of-file = Parte
column-number = Coluna { $column }
column-name = Coluna “{ $column }”
role-reading = Leitura
role-note = Nota
role-topic = Tema
role-ignore = Ignorar
cell-in-row = Coluna { $column }, linha { $row }
row-doubtful-reading = Verifique o pinyin: cada caractere precisa de uma sílaba com o seu tom.
played-as = A adivinhar: { $words }
row-left-out = Fica de fora: { $cause }.
added-to-list = O que for escrito, colado ou escolhido aqui é acrescentado à lista.
none = Não usar
separator = Separador
other-separator = Outro separador
separator-tab = Tabulação
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-dash = Traço
separator-colon = Dois-pontos
list-shape = Disposição
separator-space = Espaço
which-language = Em que idioma estão estas palavras? Por enquanto: { $language }.
search-rows = Pesquisar nas linhas
rows-found = { $count ->
    [0] { $count } palavras encontradas
    [one] { $count } palavra encontrada
   *[other] { $count } palavras encontradas
}
show-more-rows = Mostrar mais ({ $count ->
    [one] falta { $count }
   *[other] faltam { $count }
})
skip-table = Pular a tabela
add-row = Adicionar linha
swap-columns = Inverter palavras e dicas
word-in-row = Palavra { $row }
clue-in-row = Dica { $row }
reading-in-row = Leitura { $row }
note-in-row = Nota { $row }
remove-row = Remover a palavra { $row }
restore-row = Recuperar a palavra { $row }
row-problem = Não é possível jogar com esta palavra: { $cause }.
row-repeated = Esta palavra está duas vezes na lista. Só a primeira fica.
mend-row = Corrigir a linha { $row }
parts-found = Há { $count ->
    [one] { $count } parte
   *[other] { $count } partes
}: { $names }
save-parts = Salvar como { $count ->
    [one] { $count } lista
   *[other] { $count } listas
}
lists-saved = { $count ->
    [one] { $count } lista está
   *[other] { $count } listas estão
} nas suas listas de palavras.
word = Palavra
preview = Pré-visualização
found-words = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
found-words-and-skipped = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}, { $skipped ->
    [one] { $skipped } linha ignorada
   *[other] { $skipped } linhas ignoradas
}

## Sharing

copy-link = Copiar link
share-about = As palavras vão dentro do link. Quem abrir já começa a jogar.
assignment-name = Nome da tarefa
due-date = Prazo (opcional)
due-on = prazo: { $date }
words-set = Palavras incluídas: { $count } de { $all }.
first-word = Da palavra
last-word = Até a palavra
another-sample = Sortear outras palavras
set-before = Tarefas já passadas com esta lista
collect-about = Cada aluno entrega um link que só você consegue ler. O jeito mais fácil: crie um formulário com uma pergunta, peça que colem o link nele e solte o arquivo CSV em Resultados.
no-qr = Esta lista é longa demais para um código QR. Envie o link ou use “Arquivo único”.
no-link = Esta lista é longa demais para um link, cujo limite é de 64 KB. Use “Arquivo único”.
download-list = Baixar a lista
challenge-about = Digite uma palavra para outra pessoa adivinhar, aqui ou por link. Se ela responder ao seu link com uma palavra para você, começa um duelo.
play-here = Jogar neste dispositivo

## Reading a list

read-empty = Esta lista está vazia. Digite ou cole algumas palavras, uma por linha, ou escolha outro arquivo.
read-too-big = Este arquivo passa do limite de 10 MB. Copie só as palavras e as dicas e cole-as aqui.
read-too-many = Esta lista passa do limite de 20.000 itens. Divida-a em listas menores.
read-long-line = A linha { $line } passa do limite de 500 KB. Coloque cada palavra em uma linha, com até 60 caracteres.
read-inflates = Descompactado, este arquivo passa do limite de 32 MB ou de 400.000 células. Copie só as palavras e as dicas e cole-as aqui.
read-too-many-letters = Estas palavras passam do limite de 96 letras diferentes. Faça uma lista para cada idioma.
read-damaged = Este arquivo está danificado, incompleto ou protegido. Abra-o e salve-o de novo, ou copie as palavras e cole-as aqui.
read-bad-json = Este JSON tem um erro na linha { $line }, como uma vírgula a mais ou um colchete a menos. Corrija-o ou cole só as palavras.
read-picture = Isto é uma imagem, que o jogo não consegue ler. A maioria dos telefones copia o texto de uma foto: faça isso e cole-o aqui.
read-pdf = Isto é um PDF, que o jogo não consegue ler. Abra-o, selecione as palavras, copie-as e cole-as aqui.
read-old-or-locked = Este é um arquivo antigo do Office (.doc ou .ppt) ou tem senha. Salve-o como .xlsx ou .docx sem senha, ou copie as palavras e cole-as aqui.
read-document = O jogo não consegue ler este tipo de arquivo ({ $format }). Abra-o, copie as palavras e cole-as aqui.
read-media = Isto é uma gravação ou um vídeo, que o jogo não consegue ler. Digite as palavras ou cole-as aqui.
read-no-list = Esta página da web ou arquivo XML não tem tabela nem lista de palavras. Se você vê as palavras ao abri-lo, copie-as e cole-as aqui.
skip-prose = parece um comentário ao lado da lista
taken-no-clues = Nenhuma coluna foi usada para as dicas.
offer-no-clues = Não usar dicas
taken-left-out = As linhas que parecem exemplos ou comentários ficaram de fora. Linhas a conferir: { $rows }.
taken-kept-in = Algumas linhas são diferentes das outras e podem ser exemplos ou comentários. Linhas a conferir: { $rows }.
offer-left-out = Deixá-las de fora
offer-kept-in = Incluí-las na lista
taken-block = O arquivo tem várias partes, e a que aparece começa com “{ $text }”.
offer-block = A parte que começa com “{ $text }”
taken-every-block = Todas as partes do arquivo foram lidas como uma só lista.
offer-every-block = Todas as partes juntas
read-archive = Este é um zip ou outro arquivo compactado. Descompacte-o e escolha a lista que está dentro.
read-unknown = Este é um tipo de arquivo desconhecido, sem nenhuma lista que o jogo consiga ler. Copie as palavras e cole-as aqui.
skip-no-word = não tem nada na coluna das palavras
skip-repeats = a palavra já está na linha { $row }
skip-title = parece um título
skip-header = dá nome às colunas
skip-heading = parece um subtítulo
doubt-garbled = Algumas letras parecem ter sido corrompidas antes de a lista chegar aqui, como em “{ $line }”. Corrija-as ou salve o original de novo como “CSV UTF-8”.
doubt-encoding = O arquivo não informa como as letras estão codificadas. Se “{ $line }” parecer errado, salve-o de novo como “CSV UTF-8” ou cole as palavras.
doubt-sheet = O arquivo tem várias planilhas, e a que aparece é “{ $name }”.
doubt-no-clue = { $count ->
    [one] Uma linha sem dica foi lida como palavra, mas pode ser um subtítulo. Confira a linha { $rows }.
   *[other] Linhas sem dica foram lidas como palavras, mas podem ser subtítulos. Confira as linhas { $rows }.
}
doubt-joined = { $count ->
    [one] Um texto solto foi adicionado à dica anterior. Confira a linha { $rows }.
   *[other] Textos soltos foram adicionados às dicas anteriores. Confira as linhas { $rows }.
}
doubt-not-a-list = Poucas destas linhas parecem uma palavra, ou uma palavra com a sua dica. Coloque cada palavra em uma linha, com um traço antes da dica.
doubt-slashes = Uma barra foi lida como separação entre duas entradas. Se ela só troca uma palavra de uma expressão, escreva cada expressão por inteiro. Linhas a conferir: { $rows }.
doubt-commas = Uma palavra com vírgula é jogada como uma só expressão. Para jogar cada parte em separado, ponha “;” entre elas. Linhas a conferir: { $rows }.
doubt-truths = { $count ->
    [one] Uma planilha pode ter transformado uma palavra como “verdadeiro” ou “falso” em TRUE ou FALSE. Confira a linha { $rows }.
   *[other] Uma planilha pode ter transformado palavras como “verdadeiro” ou “falso” em TRUE ou FALSE. Confira as linhas { $rows }.
}
doubt-hidden-rows = { $count ->
    [one] A linha { $rows } está oculta e ficou de fora.
   *[other] { $count } linhas ocultas ficaram de fora: { $rows }.
}
doubt-hidden-columns = { $count ->
    [one] Uma coluna oculta ficou de fora.
   *[other] { $count } colunas ocultas ficaram de fora.
}
doubt-hidden-sheets = { $count ->
    [one] Uma planilha oculta ficou de fora.
   *[other] { $count } planilhas ocultas ficaram de fora.
}
taken-whole-lines = Cada linha foi lida como uma frase.
taken-separator = As linhas foram divididas no sinal “{ $sign }”.
taken-every-cell = Cada elemento foi lido como uma palavra.
taken-title = “{ $text }” foi usado como título da lista.
taken-header = “{ $text }” foi usado como cabeçalho.
taken-listed = “{ $text }” foi lido como parte da lista.
taken-words = As palavras vieram da coluna “{ $column }”.
taken-clues = As dicas vieram da coluna “{ $column }”.
taken-tabs = As linhas foram divididas nas tabulações.
taken-spaces = As linhas foram divididas nos espaços.
taken-after-word = Cada linha foi dividida onde a palavra parece terminar.
taken-rows = Cada linha foi lida como um item.
taken-two-lines = A dica de cada palavra veio da linha de baixo.
taken-columns = Cada coluna foi lida como uma lista de palavras.
taken-side-by-side = As colunas foram lidas como tabelas lado a lado.
offer-whole-lines = Ler cada linha como uma frase
offer-separator = Dividir as linhas no sinal “{ $sign }”
offer-tabs = Dividir as linhas nas tabulações
offer-spaces = Dividir as linhas nos espaços
offer-after-word = Dividir cada linha depois da palavra
offer-rows = Ler cada linha como um item
offer-two-lines = Usar a linha de baixo como dica
offer-every-cell = Ler cada elemento como uma palavra
offer-columns = Ler cada coluna como uma lista
offer-side-by-side = Ler tabelas lado a lado
offer-title = Usar como título
offer-header = Usar como cabeçalho
offer-listed = Incluir na lista
offer-words = Usar as palavras de “{ $column }”
offer-clues = Usar as dicas de “{ $column }”

## Learn, for a teacher

column-days = Dias de treino

## Backups and embedding

backed-up-never = As suas listas e resultados estão só neste navegador, que pode apagá-los. Um backup os protege e pode ser importado nas “Configurações” do jogo.
backed-up-partly = As suas listas ou resultados mudaram desde o último backup, em { $date }.
backed-up-promised = As suas listas e resultados estão só neste navegador, que prometeu mantê-los. Um backup dura mais que este aparelho, e pode ser importado nas configurações do jogo.
backup-offered = Um backup de todo o seu trabalho foi oferecido para download em { $date }. Esta página não sabe se ele foi salvo: procure-o nos seus downloads.
backup-offered-earlier = As suas listas ou resultados mudaram desde que um backup foi oferecido para download, em { $date }.
backup-saved = Todas as suas listas e resultados foram salvos em um backup em { $date }.
back-up-now = Fazer backup agora
work-at-risk = Este navegador pode apagar as suas listas e resultados sem aviso. Salve um backup em um lugar seguro.
work-unsaved = Parte do seu trabalho não pôde ser salva e será perdida ao sair desta página. Um backup a preserva.
file-offer = Este navegador pode manter um arquivo de backup atualizado sozinho, para que as suas listas e resultados não dependam dele.
keep-file = Manter um arquivo de backup
decline-file = Não, obrigado
stop-file = Parar de atualizar o arquivo
resume-file = Atualizar o arquivo de backup
file-kept = “{ $file }” é atualizado sempre que esta página está aberta.
file-paused = O navegador precisa da sua permissão para voltar a atualizar “{ $file }”.
file-failed = Não foi possível gravar “{ $file }”. Ele pode ter sido movido, ou o disco pode estar cheio.
in-frame = Dentro da página de outro site, o navegador pode descartar as suas listas e resultados. Em uma aba própria, esta página tem um armazenamento separado e mais seguro: um backup leva o seu trabalho para lá.
own-tab = Abrir em uma aba própria
new-version = Há uma nova versão.
embed-code = Código de incorporação
embed-about = Cole isto no HTML da sua página ou do seu curso, e o jogo funciona lá dentro.
copy-embed-code = Copiar código de incorporação

## A lesson as a file

exports = Sem link
one-file = Arquivo único
one-file-about = Para uma pasta compartilhada ou um pen drive. Funciona sem internet.
scorm-package = Pacote SCORM
scorm-package-about = Para o Moodle e outras plataformas de ensino, que registram a pontuação de cada aluno.
pass-mark = Nota mínima
file-language = Idioma dos arquivos
scorm-package-without-teams = Para o Moodle e outras plataformas de ensino. Elas pontuam um aluno de cada vez, então o jogo é sem equipes.
worksheet = Folha de atividades
worksheet-about = Perguntas, passatempos e cartões para imprimir.
export-working = Criando o arquivo…
export-not-fetched = O arquivo não foi criado, porque não foi possível baixar uma parte do jogo. Verifique a conexão, recarregue a página e tente de novo.
export-too-long = O arquivo não foi criado, porque as palavras e as dicas passam do limite de 2 MB. Divida a lista.
export-too-many-words = O pacote não foi criado, porque uma plataforma de ensino não consegue guardar o progresso de um aluno em mais de { $limit } palavras. Divida a lista.
export-not-saved = O navegador não permitiu salvar o arquivo.
export-lacks-coach = O arquivo está sem o tutor, que não pôde ser baixado. Para incluí-lo, crie o arquivo de novo quando tiver internet.
export-lacks-descriptions = O arquivo não descreve os desenhos para leitores de tela, porque não foi possível baixar as descrições. Para incluí-las, crie o arquivo de novo quando tiver internet.
export-needs-script = Este é um jogo de palavras, que não funciona em uma pré-visualização. Salve o arquivo e abra-o em um navegador com o JavaScript ativado.
export-play-online = Jogar on-line

## A lesson on paper

worksheet-of = Folha de atividades de “{ $list }”
worksheet-questions = Perguntas
worksheet-bank = Banco de palavras
worksheet-answers = Respostas
worksheet-cards = Cartões de palavras
print = Imprimir
worksheet-settings = Alterar a lição
worksheet-cut-short = Só as primeiras { $limit } palavras são impressas.
worksheet-no-code = Esta lição é longa demais para um código QR, por isso a folha não tem um.
worksheet-name = Nome:
worksheet-task = Escreva cada palavra nos quadradinhos.
worksheet-scan = Leia o código para jogar
look-cover = Olhe, cubra, escreva, confira
look-cover-task = Olhe a palavra e diga-a. Cubra e escreva. Depois confira.
word-search = Caça-palavras
word-search-task = Encontre cada palavra. Elas estão na horizontal, na vertical ou na diagonal, nunca ao contrário.
word-search-left-out = Ficaram de fora, pois não podem aparecer uma só vez na grade: { $words }.
crossword = Palavras cruzadas
crossword-task = Resolva as dicas e escreva uma letra em cada quadradinho.
crossword-task-bare = Encaixe cada palavra na grade. Conte as letras primeiro.
crossword-left-out = Ficaram de fora, pois não se cruzam com as outras: { $words }.
across = Horizontais
down = Verticais
dictation-script = Roteiro de ditado
dictation-task = Leia cada linha em voz alta e dê tempo para escrever a palavra.

## Fitting a lesson to a class

preset-legend = Como os alunos jogam
preset-practice = Treino
preset-practice-about = Cada aluno joga forca sozinho, com as dicas.
preset-test = Teste
preset-test-about = Cada palavra é digitada uma vez, a partir da dica. A grafia precisa ser exata.
preset-class-game = Jogo em sala
preset-class-game-about = Modo Festa em uma só tela: as equipes jogam por vez ou todas escrevem juntas.
team-count = Número de equipes
team-count-ask = Perguntar no início
word-count = Número de palavras
all-words = Todas ({ $count })
order = Ordem
order-shuffled = Aleatória
order-listed = Como na lista
accents = Acentos
accents-usual = Como de costume
accents-strict = Obrigatórios
accents-loose = Não importam
letter-case = Letras
letter-case-upper = Maiúsculas
letter-case-written = Como estão escritas
given-legend = Mostrar desde o início
give-first = Primeira letra
give-vowels = Vogais
give-article = Artigo (o, el, der)
speak-each-word = Dizer cada palavra em voz alta, como um ditado
tools-legend = Os alunos podem usar
no-voice-here = Este dispositivo não tem voz em { $language }.
voices-differ = Um dispositivo sem voz para o idioma mostra a dica escrita.
test-without-clues = Palavras sem dica: { $count }. Elas são ditadas. Um aparelho sem voz mostra cada uma antes, e o resultado informa isso.
shared-clues = Palavras: { $words }. Perguntas: { $questions }. Palavras com a mesma dica são uma só pergunta, e qualquer uma está certa. Com uma dica própria, cada uma é perguntada à parte.
long-link = Este link tem { $length } caracteres. O Google Classroom e outros não aceitam mais de 2.000, e ele é longo demais para um código QR. Use “Arquivo único”, abaixo.
results-can-be-forged = Com algum esforço, é possível falsificar os resultados, então use-os para treino, não para provas.

## Finding, duplicating and combining lists

search-lists = Pesquisar listas
searching-words = Procurando nas palavras…
lists-found = { $count ->
    [0] { $count } listas encontradas
    [one] { $count } lista encontrada
   *[other] { $count } listas encontradas
}
list-has-word = Contém “{ $word }”
more-for-list = Mais
duplicate = Duplicar
combine = Combinar
combine-about = Marque as listas que quer juntar em uma nova. As originais não mudam.
combine-lists = Combinar { $count ->
    [0] { $count } listas
    [one] { $count } lista
   *[other] { $count } listas
}
too-few-to-combine = Marque duas ou mais listas para combiná-las.
languages-differ = “{ $list }” está em { $language } e “{ $other }” está em { $otherlanguage }. Só é possível combinar listas do mesmo idioma.

## Classes: groups of pupils

class = Turma
classes = Turmas
all-classes = Todas
no-class = Sem turma
file-under = Atribuir a
add-class = Adicionar turma
edit-class = Editar turma
save-class = Salvar turma
class-name = Nome da turma
classes-about = Atribua uma lista a uma turma no botão “Mais” da lista. Cada turma guarda as suas equipes e opções, e “Resultados” mostra quem não entregou.
register = Lista de chamada (opcional)
register-example =
    Ana Souza
    Oliveira, Pedro
register-about = Digite um nome por linha ou cole colunas de uma planilha. A lista de chamada fica neste dispositivo e nos seus backups, e nunca vai em um link.
role-name = Nome
role-family-name = Sobrenome
offer-pupil-a-cell = Ler cada célula como um aluno
offer-pupil-a-line = Ler cada linha como um aluno
remove-register-row = Remover a linha { $row }
restore-register-row = Repor a linha { $row }
register-size = { $count ->
    [0] { $count } alunos
    [one] { $count } aluno
   *[other] { $count } alunos
}
register-repeats = { $count ->
    [one] Este nome está repetido e conta uma só vez
   *[other] Estes nomes estão repetidos e contam uma só vez
}: { $names }. Se dois alunos têm o mesmo nome, acrescente algo para diferenciá-los.
remembered-for-class = Estas opções ficam guardadas para “{ $class }”.
class-unsaved = Não foi salva: o armazenamento está bloqueado ou cheio.
class-missing = Essa turma não está mais aqui.
class-draft = Uma turma que ainda não foi salva.
class-deleted = A turma “{ $class }” foi excluída. As listas dela continuam aqui.
class-takes-paper-marks = As notas dos testes em papel são excluídas com ela.
class-purged = A turma “{ $class }” e a sua lista de chamada foram removidas deste dispositivo.
class-needs-name = Dê um nome à turma.
class-name-taken = Outra turma já tem este nome. Escolha um diferente.
class-long-name = “{ $name }…” passa do limite de 40 caracteres.
class-too-big = A lista de chamada passa do limite de { $limit } alunos.

## Results: what pupils have handed in

results = Resultados
see-results = Ver resultados
all-results = Todos os resultados
results-of = Resultados: { $list }
results-empty = Ainda não há resultados. Compartilhe uma lista: os alunos tocam em “Entregar” e enviam um link para você. Abra-o aqui ou cole-o acima.
results-not-exams = Os resultados são conferidos repetindo as jogadas, mas com algum esforço é possível falsificá-los. Servem para treino, não para provas. Ficam neste navegador e entram no backup.
results-without-list = A lista desta lição não está neste dispositivo, por isso as palavras aparecem sem dicas.
pupils-handed-in = { $count ->
    [0] Ninguém entregou.
    [one] { $count } aluno entregou.
   *[other] { $count } alunos entregaram.
}
class-all-in = Todos da turma { $class } entregaram.
class-absent = { $count ->
    [one] { $count } aluno da turma { $class } não entregou
   *[other] { $count } alunos da turma { $class } não entregaram
}: { $names }.
not-handed-in = Não entregou
across-weeks = Semana a semana
export-csv = Exportar CSV
results-file = Resultados de { $list }
link-and-details = Link e detalhes
late = atrasado
other-device = Ler os resultados em outro aparelho
key-about = Os resultados são lacrados e só a sua chave os abre. Abra este link no outro aparelho, ou leia o código, para passar a chave. Um backup também a contém, com as listas e os resultados.
key-warning = Quem tiver este link pode ler os resultados dos seus alunos. Não o mostre à turma.
key-added = Este aparelho já consegue ler os resultados dos seus alunos.
key-not-saved = A chave que abre os resultados não foi salva, porque o armazenamento deste navegador está bloqueado ou cheio. Faça um backup antes de sair da página, ou eles não poderão ser lidos.
sealed-result = Um resultado para o professor
sealed-about = Este link precisa ser aberto no navegador em que o professor passou a tarefa. Ele não foi entregue aqui. Copie e envie ao professor.
sealed-for-teacher = Você dá a aula? Cole-o lá em Resultados, escolha lá “Ler os resultados em outro aparelho” ou importe aqui o seu backup.

## Adding results

paste-results = Cole links, uma conversa ou um e-mail
paste-results-example = Todos os links de resultado do texto são adicionados.
add-results = Adicionar resultados
choose-files = Escolher arquivos
drop-results = Ou arraste arquivos para esta página.
scan-codes = Ler códigos
camera-about = Mostre à câmera o código de cada resultado. Nenhuma imagem é guardada nem enviada.
camera-failed = Não é possível usar a câmera. Permita-a neste site, que precisa de um endereço https, ou cole os links.
results-added = { $count ->
    [0] { $count } resultados foram adicionados.
    [one] { $count } resultado foi adicionado.
   *[other] { $count } resultados foram adicionados.
}
results-fuller = { $count ->
    [one] { $count } resultado foi atualizado com mais palavras da mesma tentativa.
   *[other] { $count } resultados foram atualizados com mais palavras das mesmas tentativas.
}
results-known = { $count ->
    [one] { $count } resultado já estava aqui.
   *[other] { $count } resultados já estavam aqui.
}
results-not-saved = Estes resultados não foram salvos, porque o armazenamento deste navegador está bloqueado ou cheio. Guarde os links.
results-renamed = Nomes corrigidos: { $count }.
results-stay-deleted = Resultados que você tinha excluído e continuam excluídos: { $count }.
bring-back = Recuperar
results-refused = { $count ->
    [one] { $count } não pôde ser adicionado e aparece abaixo.
   *[other] { $count } não puderam ser adicionados e aparecem abaixo.
}
result-refused = Nada foi alterado: { $cause }.
result-refused-at = Ficou de fora ({ $source }): { $cause }.
result-line = linha { $line }
result-sender = “{ $sender }”
fault-cut = o link está incompleto, então peça-o de novo ou peça o arquivo
fault-sealed = o resultado só pode ser lido no navegador em que a tarefa foi passada, ou em outro que tenha a chave
fault-altered = o link foi alterado ou danificado no caminho, então peça-o de novo
fault-newer = o link é de uma versão mais nova do jogo, então recarregue para atualizar e tente de novo
fault-impossible = o resultado tem jogadas que as regras não permitem, portanto foi alterado
fault-too-long = o link passa do limite de 64 KB, ou de 2 MB descompactado
fault-no-link = nenhum link de resultado foi encontrado
fault-lesson-link = esse é o link de uma lição, não o que “Entregar” cria
fault-zipped = é um arquivo zip ou do Office, então descompacte-o ou cole o texto
fault-too-big = passa do limite de 10 MB
fault-unreadable = o navegador não conseguiu ler o arquivo
fault-too-many = o limite é de 1.000 arquivos, 50 MB, 2.000 links ou 100.000 palavras de uma vez, então adicione o resto separadamente

## Who is who

names-to-match = { $count ->
    [one] { $count } nome
   *[other] { $count } nomes
} para identificar na lista de chamada
who-is = Quem é “{ $name }”?
not-on-register = Fora das listas de chamada
confirm-pupil = Confirmar
pupil-of-class = { $name } ({ $class })
pupil-namesake = { $name } ({ $number })

## The table of results

results-table = Resultados por aluno e palavra
words-on-show = Palavras mostradas
words-from-to = { $first } a { $last }
column-pupil = Nome
column-attempt = Tentativa
column-handed-in = Entrega
column-played = Palavras jogadas
column-size = Palavras
column-misses = Erros
column-guesses = Jogadas
column-answer = Resposta
cell-misses = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
cell-clue = com a dica
cell-coach = com o tutor
cell-seen = vista antes
sign-wrong = Errada
sign-help = Dica ou tutor
pupil-score-later = depois { $score }
attempt-number = Tentativa { $number }
attempt-handed-in = { $score }. Entregue em { $time }.
pupil-given = Letras dadas: { $letters }

## The hardest words

hardest-words = Palavras mais difíceis
no-hard-words = Ninguém teve dificuldade com nenhuma palavra.
hard-not-found = não descoberta sem ajuda: { $count } de { $pupils }
hard-wrong = erros: { $count } de { $pupils }
reteach = O que ensinar de novo
reteach-by-kind = Por tipo de erro
times-wrong = Respostas erradas: { $count }
habit-replaces = “{ $wrote }” no lugar de “{ $right }”
habit-leaves-out = Falta “{ $letters }”
habit-adds = Sobra “{ $letters }”
habit-singles = Letra dupla escrita uma vez
habit-doubles = Letra duplicada sem motivo

## The mark book

mark-book = Caderno de notas
mark-book-about = Vale a primeira tentativa: verde a partir de 80%, amarelo a partir de 50%. O total não inclui o que não foi entregue.
mark-book-empty = Ainda não há notas. Passe uma tarefa para esta turma ou adicione um teste em papel.
mark-book-needs-register = Adicione os nomes dos alunos a esta turma.
mark-book-doubts = Faltam notas de “{ $name }” até você dizer quem é quem.
mark-book-from = Desde
total-of = Total ({ $activity })
class-average = Média da turma
out-of = Pontuação máxima
no-mark = Sem nota
paper-test = Teste em papel
add-paper-test = Adicionar teste em papel
paper-test-name = Nome do teste
paper-test-about = As notas são salvas enquanto você digita. Deixe vazia a de quem faltou.
paper-test-unsaved = Não foi salvo: o armazenamento está bloqueado ou cheio. Exporte o caderno de notas para guardá-las.
paper-test-bad-mark = Não foi salva: a nota é um número inteiro de 0 a { $most }.
paper-test-bad-size = Não foi salva: a pontuação máxima é um número inteiro de { $least } a { $most }.
reports = Folhas para os pais
report-latest = São mostradas as últimas { $shown } de { $all }. Os totais contam todas.
report-mistakes = Erros repetidos
report-words = Palavras para treinar

## Deleting results

delete-results = Excluir estes resultados
delete-assignment = Excluir esta tarefa
assignment-deleted = A tarefa “{ $name }” foi excluída.
delete-attempt = Excluir a tentativa { $number }
results-deleted = { $count ->
    [one] { $count } resultado de “{ $list }” foi excluído.
   *[other] { $count } resultados de “{ $list }” foram excluídos.
}
deleted-results = Resultados excluídos, guardados por 30 dias
purge-results-warning = Isto apaga todos os resultados excluídos, e não é possível desfazer.
purge-results = Apagar todos

### Pictures. The build serves these apart, when a picture is first shown.

picture-descriptions =
    🐕 Um animal de estimação que late e abana o rabo
    🐈 Um animal de estimação que ronrona e mia
    🐎 Um animal alto, com crina, que as pessoas montam
    🐄 Um animal do campo que muge e dá leite
    🐖 Um animal cor-de-rosa que faz oinc
    🐑 Um animal coberto de lã que faz mé
    🐐 Um animal do campo com chifres e barbicha
    🐇 Um animal de orelhas compridas que dá pulinhos
    🐁 Um roedor pequenino, de rabo comprido e fino
    🐹 Um bichinho de estimação peludo que enche as bochechas
    🐿️ Sobe em árvores, come nozes e tem o rabo bem peludo
    🦔 Um bichinho com espinhos que se enrola como uma bola
    🦇 É peludo, voa de noite e dorme de cabeça para baixo
    🦊 Um animal esperto e ruivo, de orelhas pontudas
    🐺 Um animal selvagem e cinzento que uiva e vive em grupo
    🐻 Um animal grande e peludo que adora mel
    🦌 Um animal tímido da floresta, com chifres que parecem galhos
    🐗 Um animal selvagem de pelo duro, com focinho e presas
    🐒 Um animal brincalhão de rabo comprido que sobe em árvores
    🦍 O maior dos primatas, que bate no peito
    🦁 Um caçador de juba dourada que ruge
    🐅 Um grande felino laranja com listras pretas
    🐆 Um grande felino amarelo com manchas pretas
    🦓 Um animal africano com listras pretas e brancas
    🦒 O animal com o pescoço mais comprido
    🐘 Um animal enorme e cinzento, com tromba
    🦏 Um animal pesado e cinzento, com um chifre no focinho
    🦛 Um enorme animal africano que passa o dia no rio
    🐪 Um animal do deserto com corcova
    🦙 Um animal dos Andes, com lã e pescoço comprido
    🐼 Um animal preto e branco que come bambu
    🐨 Um animal cinzento e dorminhoco que vive nas árvores da Austrália
    🦘 Um animal que salta e leva o filhote em uma bolsa
    🐸 Um animal verde da lagoa, que pula e coaxa
    🐊 Um réptil comprido dos rios, com uma boca enorme
    🐢 Um réptil lento que carrega a sua carapaça
    🦎 Um réptil pequeno e rápido que sobe pelas paredes
    🐍 Um réptil comprido e sem patas que rasteja
    🐦 É pequeno, tem penas, canta e faz ninho
    🐔 Ela cacareja e põe ovos
    🐓 Ele canta no quintal quando o dia nasce
    🐤 É fofo, amarelo e acabou de sair do ovo
    🦃 Faz glu-glu e abre a cauda em leque
    🦆 Faz quá-quá na lagoa
    🦢 Desliza no lago, branco e de pescoço longo e curvo
    🕊️ Uma ave branca, símbolo da paz
    🦅 Uma grande ave caçadora de bico curvo, que voa alto
    🦉 Tem olhos grandes e redondos e pia de noite
    🦜 Tem penas coloridas e repete o que você diz
    🦚 Uma ave que abre uma enorme cauda azul e verde
    🐧 Uma ave preta e branca que nada e anda no gelo
    🦋 Um inseto com grandes asas coloridas
    🐛 É comprida e mole, come folhas e um dia terá asas
    🐜 Um inseto pequenino e trabalhador que anda em fila
    🐝 Um inseto listrado que zumbe de flor em flor
    🐞 Um inseto redondo e vermelho com pintas pretas
    🦗 Um inseto que salta e faz cri-cri de noite
    🦟 Um inseto fininho que zumbe e pica
    🕷️ Tem oito patas e faz teia
    🦂 Tem pinças e um ferrão na cauda
    🐌 Anda devagar, deixa gosma e leva a casa nas costas
    🐟 Tem escamas, nada e respira por guelras
    🐋 O maior animal do oceano
    🐬 Um nadador esperto e brincalhão que salta e assobia
    🦈 Um caçador do oceano, de barbatana pontuda e dentes afiados
    🐙 Um animal marinho e mole, com oito braços
    🦑 Um animal marinho comprido e mole, com dez braços
    🦀 Tem pinças e anda de lado
    🦞 Um animal marinho comprido e vermelho, com duas grandes garras
    🦐 Um bichinho do mar, curvo e rosado, de antenas compridas
    🐚 Uma espiral dura e vazia que se encontra na praia
    🌊 Água que sobe, se enrola e quebra na praia
    🏝️ Terra cercada de água por todos os lados
    ⚓ Um gancho pesado que segura o barco no lugar
    🌳 Uma planta alta com tronco e galhos
    🌴 Uma planta tropical alta, com grandes folhas no topo
    🍁 Cresce no galho e cai no outono
    🌼 A parte da planta que tem pétalas
    🌹 Uma flor vermelha e perfumada, com espinhos
    🌷 Uma flor em forma de taça, que nasce de um bulbo
    🌻 Uma flor amarela muito alta e cheia de sementes
    💐 Flores amarradas para dar de presente
    🌵 Uma planta com espinhos, de lugares secos
    🍄 Cresce na floresta e tem um pé e um chapéu com pintas
    ⛰️ Um pico muito alto e rochoso
    🌋 Um monte que solta lava
    🏜️ Um lugar quente, seco e cheio de areia
    🔥 Chamas quentes e alaranjadas
    💧 Um pinguinho de água
    ☀️ Brilha no céu o dia inteiro
    🌙 Brilha de noite, às vezes redonda e às vezes fina
    ⭐ Cintila de noite e é desenhada com cinco pontas
    ☄️ Uma bola de gelo com cauda brilhante, lá no espaço
    ☁️ É branca, parece algodão e flutua no céu
    🌧️ Água que cai do céu
    ⚡ Um clarão em zigue-zague na tempestade
    🌈 Uma curva de sete cores no céu
    🌪️ Um funil de ar que gira
    ❄️ Um cristal pequenino de seis pontas que cai no inverno
    ☃️ Uma figura branca e gelada com nariz de cenoura
    🌡️ Mostra se está quente ou frio
    🚀 É lançado para o espaço
    🛰️ Uma máquina que dá voltas na Terra
    🍎 Uma fruta vermelha, redonda e crocante
    🍐 Uma fruta verde, estreita em cima e larga embaixo
    🍌 Uma fruta amarela, comprida e curva
    🍋 Uma fruta muito azeda, verde ou amarela
    🍊 Uma fruta pequena e doce, de gomos, fácil de descascar
    🍇 Frutinhas roxas em um cacho
    🍓 Uma fruta vermelha com as sementes por fora
    🍒 Uma frutinha vermelha com caroço, que vem aos pares
    🍉 Uma fruta enorme e verde, vermelha por dentro, com sementes pretas
    🍈 Uma fruta grande, redonda e verde-clara, de casca rendada
    🍍 Uma fruta tropical espinhosa, com uma coroa de folhas
    🥭 Uma fruta tropical suculenta, com um caroço grande e achatado
    🥝 Uma fruta de casca peluda, bem verde por dentro
    🥥 Uma fruta de casca dura e peluda, branca por dentro
    🥑 Uma fruta verde e cremosa, com um caroço grande e redondo
    🍅 Um fruto vermelho e macio, usado para fazer ketchup
    🥔 Cresce debaixo da terra e se come frita ou em purê
    🥕 Uma raiz comprida e laranja que se come
    🌽 Fileiras de grãos amarelos em uma espiga
    🥒 Um legume verde, comprido e fresco, para salada
    🥦 Uma verdura que parece uma árvore pequenina
    🥜 Um petisco que cresce debaixo da terra, dois em cada casca
    🌰 Uma semente escura e brilhante, assada no inverno
    🍞 É feito de farinha, vai ao forno e se corta em fatias
    🥐 Um folhado francês em forma de meia-lua
    🧀 Um pedaço amarelo com buracos, feito de leite
    🥚 É o que a galinha põe
    🥛 Uma bebida branca que vem da vaca
    🥩 Um bife vermelho e cru
    🍚 Grãozinhos brancos em uma tigela
    🍝 Fios de massa compridos e finos
    🍕 Uma massa italiana achatada, com tomate e queijo
    🍔 Carne grelhada dentro de um pão redondo
    🥪 Duas fatias de pão com recheio no meio
    🥗 Uma tigela de folhas e legumes crus
    🧂 Grãozinhos brancos que temperam a comida
    🎂 Um doce de aniversário com velas em cima
    🥧 Uma massa redonda assada com recheio
    🍪 Um doce pequeno, achatado e crocante, feito no forno
    🍩 Uma rosquinha frita e doce, com cobertura
    🍦 Um doce gelado em um cone
    🍫 Uma barra doce feita de cacau
    🍬 Um docinho em um papel torcido nas pontas
    🍭 Uma espiral de açúcar em um palito
    👁️ Serve para ver
    👂 Serve para ouvir
    👃 Serve para cheirar
    👄 Serve para comer e falar
    👅 Serve para sentir o gosto e lamber
    🦷 É duro e branco e serve para morder
    ✋ Tem cinco dedos, e um deles é o polegar
    🦵 Um membro comprido com joelho
    🦶 Tem calcanhar e cinco dedos
    🦴 Uma peça do esqueleto
    🧠 Serve para pensar
    ❤️ Bate no peito e é o símbolo do amor
    👶 Uma criança que ainda não anda nem fala
    👦 Uma criança que vai crescer e ser um homem
    👧 Uma criança que vai crescer e ser uma mulher
    👕 Uma roupa de algodão com mangas curtas
    👖 Calças azuis de tecido grosso
    👗 Blusa e saia em uma só peça
    🧥 Vai por cima da roupa, para sair no frio
    🧣 Uma faixa comprida de lã para o pescoço
    🧤 Um par que aquece os dedos das mãos
    🧦 Um par macio para os pés
    👞 Tem sola e se calça no pé
    👒 Tem aba em volta e protege a cabeça do sol
    🧢 Vai na cabeça e tem aba só na frente
    👔 Uma tira de tecido com um nó no colarinho
    👓 Duas lentes em uma armação, para ver melhor
    💍 Um aro de ouro para o dedo
    ⌚ Mostra as horas no seu pulso
    👜 Tem duas alças e serve para levar chaves e dinheiro
    ☂️ Você abre em cima da cabeça para não se molhar
    🚪 Você abre para entrar em uma sala
    🔑 Você gira na fechadura
    🛏️ É onde você dorme
    🚿 Solta água lá de cima para você tomar banho
    🛁 Você enche de água morna e deita lá dentro
    🚽 Um assento com descarga
    🧽 É macia, cheia de furinhos e serve para lavar a louça
    🧹 Serve para varrer o chão
    🧺 É de palha trançada, tem alças e serve para levar coisas
    🥄 Serve para tomar sopa
    🕯️ Um bastão de cera com uma chama
    💡 É de vidro e acende para iluminar a casa
    🔦 Você leva na mão para iluminar o escuro
    🔋 Guarda energia para um brinquedo
    ⏰ Toca para você acordar
    ☎️ Toca quando alguém liga para você
    📺 Um aparelho para ver programas
    📷 Serve para tirar fotos
    🔨 Uma ferramenta para bater pregos
    🔧 Uma ferramenta para apertar porcas e parafusos
    🧵 Um fio fino em um carretel, para costurar
    ✉️ Uma capa de papel para enviar uma carta
    📦 Uma caixa fechada com fita que chega pelo correio
    📰 Grandes páginas impressas com as notícias do dia
    🎒 Nela você leva as suas coisas nas costas
    📖 Tem páginas para ler
    📓 Tem páginas em branco para escrever
    ✏️ Com ele você escreve e depois pode apagar
    🖊️ Serve para escrever com tinta
    🖌️ Tem cabo e cerdas e serve para pintar
    🖍️ Um bastãozinho colorido e macio para desenhar
    📏 Serve para medir e fazer linhas retas
    ✂️ Duas lâminas para cortar papel
    📎 Um arame dobrado que prende folhas
    📅 Mostra os dias e os meses
    💼 É achatada, tem alça e leva papéis para o escritório
    🗺️ Um desenho que mostra onde ficam os lugares
    🧭 A agulha dela aponta para o norte
    🧮 Uma moldura com bolinhas que deslizam, para contar
    💻 Uma máquina com monitor, para trabalhar e jogar
    ⌨️ Fileiras de botões para digitar
    🖨️ Uma máquina que passa o seu trabalho para o papel
    🔬 Faz coisas minúsculas parecerem grandes
    🔭 Serve para olhar os planetas
    🧲 Atrai o ferro
    🚗 Tem quatro rodas e leva a família para passear
    🚌 Leva muita gente pelas ruas, parando para todos subirem e descerem
    🚚 Um veículo grande que leva cargas pela estrada
    🚑 Leva os doentes depressa para o hospital
    🚜 Um veículo do campo com enormes rodas de trás
    🏍️ Tem duas rodas, usa gasolina e faz barulho
    🚲 Tem duas rodas e pedais
    🚆 Leva pessoas sobre trilhos
    ⛵ O vento o empurra sobre a água
    🛶 Um barco estreito, movido a remo
    🚢 Uma embarcação enorme que cruza o oceano
    ✈️ Tem asas e motores e leva pessoas pelo céu
    🚁 Voa com pás que giram em cima
    🧳 Nela você guarda as roupas para viajar
    🏠 Uma construção onde mora uma família
    🏫 Um prédio onde as crianças aprendem
    🏥 Um prédio onde trabalham médicos e enfermeiros
    🏭 Um prédio com chaminés, onde se fazem coisas
    🏟️ Um campo de jogos cercado de arquibancadas
    🌉 Leva a estrada por cima da água
    ⛲ Jorra água em um parque ou uma praça
    ⛺ Um abrigo de pano para acampar
    ⚽ Uma coisa redonda que se chuta
    🏀 Um jogo em que se lança a bola em um cesto alto
    🏐 Um jogo de equipe com as mãos, por cima de uma rede alta
    ⚾ Um jogo americano com taco, luva e corridas
    🎾 Um jogo de raquete com uma bolinha amarela
    🏸 Um jogo de raquete com uma peteca
    🎳 Um jogo de derrubar dez pinos
    🎿 Tábuas compridas para os pés, para deslizar na neve
    🛷 Você se senta nele para descer pela neve
    🛹 Uma prancha com quatro rodinhas, para fazer manobras
    🏆 Um prêmio dourado com duas alças
    🏅 Quem vence usa no pescoço
    🎲 Um cubo com pontinhos, lançado nos jogos
    🎈 Você enche de ar para a festa, e pode estourar
    🎁 Uma surpresa embrulhada, com um laço
    🎆 Estouros e luzes coloridas no céu da noite
    🎸 Você toca as seis cordas dela com os dedos
    🎻 É tocado com um arco, debaixo do queixo
    🎹 Um instrumento com teclas pretas e brancas
    🎺 Um instrumento de sopro, de metal, com três válvulas
    🎷 Um instrumento curvo e dourado, ouvido no jazz
    🥁 Você bate nele com baquetas
    🔔 Balança e faz blém-blém
    🎤 O cantor o segura para a voz sair mais alta
    🎧 Você coloca nas orelhas para escutar música
    📻 Uma caixa com antena que toca músicas e notícias
    🤴 O filho de um rei
    👸 A filha de um rei
    👑 Fica na cabeça do rei ou da rainha
    🏰 A casa de pedra de um rei, com torres
    🛡️ O cavaleiro o levanta para se defender de um golpe
    🐉 Um monstro com escamas que cospe fogo
    🦄 Um cavalo mágico com um chifre na testa
    🧚 Um ser mágico e pequenino, com asas e varinha
    👻 Um vulto branco que assombra as casas
    🤖 Uma máquina que se move como uma pessoa
    🤡 Faz rir no circo e tem nariz vermelho
