<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Text</name>
    <message>
        <source>Consumer SSDs</source>
        <translation>SSDs de consumo</translation>
    </message>
    <message>
        <source>Hard disks</source>
        <translation>HDs</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>não existe</translation>
    </message>
    <message>
        <source>part of the path is not a folder</source>
        <translation>parte do caminho não é uma pasta</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>permissão negada</translation>
    </message>
    <message>
        <source>the volume is read-only</source>
        <translation>o volume é somente leitura</translation>
    </message>
    <message>
        <source>no space is left</source>
        <translation>não há mais espaço</translation>
    </message>
    <message>
        <source>input/output error</source>
        <translation>erro de entrada/saída</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the name and its permissions.</source>
        <translation>Não é possível ler %1: %2. Verifique o nome e as permissões.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another name or folder.</source>
        <translation>Não é possível gravar %1: %2. Escolha outro nome ou outra pasta.</translation>
    </message>
    <message numerus="yes">
        <source>it is nested more than %n level(s) deep</source>
        <translation>
            <numerusform>tem mais de %n nível de aninhamento</numerusform>
            <numerusform>tem mais de %n níveis de aninhamento</numerusform>
        </translation>
    </message>
    <message>
        <source>it ends too soon, as if it had been cut short</source>
        <translation>termina de forma inesperada, como se estivesse truncado</translation>
    </message>
    <message>
        <source>it holds a number that is too large</source>
        <translation>contém um número grande demais</translation>
    </message>
    <message>
        <source>Plug-in PCIe cards of the time were faster.</source>
        <translation>As placas PCIe da época eram mais rápidas.</translation>
    </message>
    <message>
        <source>Sold only to computer makers until 2014.</source>
        <translation>Até 2014, foi vendido apenas a fabricantes de computadores.</translation>
    </message>
    <message>
        <source>The figure comes from a reseller whose listings are not always consistent.</source>
        <translation>O valor vem de um revendedor cujas fichas nem sempre são coerentes.</translation>
    </message>
    <message>
        <source>Released late in 2009, it stands for the hard disks of 2010.</source>
        <translation>Lançado no fim de 2009, representa os HDs de 2010.</translation>
    </message>
    <message>
        <source>Sold for data centres only.</source>
        <translation>Vendido apenas para data centers.</translation>
    </message>
    <message>
        <source>The speed at the disk&apos;s outer edge, its fastest part.</source>
        <translation>A velocidade na borda externa do disco, sua parte mais rápida.</translation>
    </message>
    <message>
        <source>The ceiling of the link after line coding, in the year of its standard.</source>
        <translation>O limite do link após a codificação de linha, no ano do seu padrão.</translation>
    </message>
    <message>
        <source>%1 is not a Caudal run. Choose a file that Caudal saved.</source>
        <translation>%1 não é um resultado do Caudal. Escolha um arquivo salvo pelo Caudal.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Caudal, in format version %2. Update Caudal to open it.</source>
        <translation>%1 foi salvo por um Caudal mais recente, na versão %2 do formato. Atualize o Caudal para abri-lo.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Get another copy of it.</source>
        <translation>%1 está danificado: %2. Obtenha outra cópia.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the name, and that its drive is mounted.</source>
        <translation>%1 não existe. Verifique o nome e se a unidade está montada.</translation>
    </message>
    <message>
        <source>%1 is on a read-only volume. Choose another folder, or run a read-only test on a file that is already there.</source>
        <translation>%1 está em um volume somente leitura. Escolha outra pasta ou faça um teste somente de leitura com um arquivo que já esteja lá.</translation>
    </message>
    <message>
        <source>%1 has no room for a test file. Free some space, or choose another folder.</source>
        <translation>Não há espaço para um arquivo de teste em %1. Libere espaço ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose a folder of your own on the same drive.</source>
        <translation>Não é possível gravar em %1: %2. Escolha uma pasta sua na mesma unidade.</translation>
    </message>
    <message>
        <source>%1 is not a file. A read-only test needs a large file that exists already.</source>
        <translation>%1 não é um arquivo. Um teste somente de leitura precisa de um arquivo grande que já exista.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Choose a folder on the drive, or run a read-only test to read a file.</source>
        <translation>%1 não é uma pasta. Escolha uma pasta da unidade ou faça um teste somente de leitura para ler um arquivo.</translation>
    </message>
    <message>
        <source>%1 is too full to test: %2 is free, and Caudal always leaves a margin. Free some space, or choose another folder.</source>
        <translation>Não há espaço para testar %1: restam %2 livres, e o Caudal sempre deixa uma margem. Libere espaço ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>The block size is %1. It must be a multiple of 512 bytes, up to %2: 4KiB and 1MiB are usual.</source>
        <translation>O tamanho do bloco é %1. Deve ser um múltiplo de 512 bytes, até %2; o usual é 4KiB ou 1MiB.</translation>
    </message>
    <message>
        <source>The number of threads must be from 1 to %1.</source>
        <translation>O número de threads deve estar entre 1 e %1.</translation>
    </message>
    <message>
        <source>The queue depth must be at least 1, and depth × threads at most %1.</source>
        <translation>A profundidade da fila deve ser de pelo menos 1, e profundidade × threads, no máximo %1.</translation>
    </message>
    <message>
        <source>This test would need %1 of memory for its buffers, and the limit is %2. Lower the block size, the queue depth or the threads.</source>
        <translation>Este teste precisaria de %1 de memória para os buffers, e o limite é %2. Reduza o tamanho do bloco, a profundidade da fila ou as threads.</translation>
    </message>
    <message>
        <source>The duration must be from %1 to %2.</source>
        <translation>A duração deve estar entre %1 e %2.</translation>
    </message>
    <message>
        <source>The share of reads in a mix must be more than 0 and less than 100 percent.</source>
        <translation>A proporção de leituras em um teste misto deve ser maior que 0 e menor que 100 por cento.</translation>
    </message>
    <message>
        <source>This test writes, so it cannot be run read-only. Choose one that reads.</source>
        <translation>Este teste grava, por isso não pode ser somente de leitura. Escolha um que leia.</translation>
    </message>
    <message>
        <source>The file size must be at least one block, %1.</source>
        <translation>O tamanho do arquivo deve ser de pelo menos um bloco, %1.</translation>
    </message>
    <message>
        <source>The write limit is %1, and this test needs at least %2. Raise the limit.</source>
        <translation>O limite de gravação é %1, e este teste precisa de pelo menos %2. Aumente o limite.</translation>
    </message>
    <message>
        <source>%1 has room for a test file of %2, and this test needs %3. Choose a smaller size, or free some space.</source>
        <translation>Em %1 cabe um arquivo de teste de %2, e este teste precisa de %3. Escolha um tamanho menor ou libere espaço.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check its cable or its network, and try again.</source>
        <translation>%1 não responde. Verifique o cabo ou a rede e tente de novo.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: the mark could separate thousands or decimals. Write it without a thousands separator, or with another number of decimals.</source>
        <translation>“%1” é ambíguo: o separador pode ser de milhar ou decimal. Escreva sem separador de milhar ou com outra quantidade de casas decimais.</translation>
    </message>
    <message>
        <source>“%1” is out of range. Give at least one byte and at most 1000 PB.</source>
        <translation>“%1” está fora do intervalo. Informe pelo menos um byte e no máximo 1000 PB.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write digits, with no sign or unit.</source>
        <translation>“%1” não é um número. Escreva dígitos, sem sinal nem unidade.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write a number and a unit, such as 4KiB or 100GB.</source>
        <translation>“%1” não é um tamanho. Escreva um número e uma unidade, como 4KiB ou 100GB.</translation>
    </message>
    <message>
        <source>“%1” is not a speed. Write a size and /s, such as 550MB/s.</source>
        <translation>“%1” não é uma velocidade. Escreva um tamanho e /s, como 550MB/s.</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Write it like 90s, 30min or 2h.</source>
        <translation>“%1” não é uma duração. Escreva como 90s, 30min ou 2h.</translation>
    </message>
    <message>
        <source>best pass</source>
        <translation>melhor rodada</translation>
    </message>
    <message>
        <source>across %1</source>
        <translation>ao longo de %1</translation>
    </message>
    <message>
        <source>Estimated from the read speed</source>
        <translation>Estimado pela leitura</translation>
    </message>
    <message>
        <source>Average over %1</source>
        <translation>Média em %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latência</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>melhor: %1</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Largura de banda</translation>
    </message>
    <message>
        <source>Load times</source>
        <translation>Carregamento</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Grid of results</source>
        <translation>Tabela de resultados</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Tamanho do bloco</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Profundidade da fila</translation>
    </message>
    <message>
        <source>Sustained write</source>
        <translation>Gravação sustentada</translation>
    </message>
    <message>
        <source>Speed during the test</source>
        <translation>Velocidade durante o teste</translation>
    </message>
    <message>
        <source>Virtual drive %1</source>
        <translation>Unidade virtual %1</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>Unidade %1</translation>
    </message>
    <message>
        <source>Virtual drive</source>
        <translation>Unidade virtual</translation>
    </message>
    <message>
        <source>Memory card or eMMC</source>
        <translation>Cartão de memória ou eMMC</translation>
    </message>
    <message>
        <source>%1 SSD</source>
        <translation>SSD %1</translation>
    </message>
    <message>
        <source>Hard disk</source>
        <translation>HD</translation>
    </message>
    <message>
        <source>%1 hard disk</source>
        <translation>HD %1</translation>
    </message>
    <message>
        <source>Kind unknown</source>
        <translation>Tipo desconhecido</translation>
    </message>
    <message>
        <source>%1 drive</source>
        <translation>Unidade %1</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1, até %2</translation>
    </message>
    <message>
        <source>Link unknown</source>
        <translation>Link desconhecido</translation>
    </message>
    <message>
        <source>Size unknown</source>
        <translation>Tamanho desconhecido</translation>
    </message>
    <message>
        <source>Zoned</source>
        <translation>Com zonas</translation>
    </message>
    <message>
        <source>It supports %1 but is linked at %2.</source>
        <translation>Suporta %1, mas está conectada em %2.</translation>
    </message>
    <message>
        <source>The slot is holding this drive back</source>
        <translation>O slot está limitando esta unidade</translation>
    </message>
    <message>
        <source>A slot that matches it raises the ceiling to %1.</source>
        <translation>Em um slot compatível, o limite subiria para %1.</translation>
    </message>
    <message>
        <source>The port or the cable is holding this drive back</source>
        <translation>A porta ou o cabo está limitando esta unidade</translation>
    </message>
    <message>
        <source>A faster port or another cable raises the ceiling to %1.</source>
        <translation>Com uma porta mais rápida ou outro cabo, o limite subiria para %1.</translation>
    </message>
    <message>
        <source>Not all of this drive&apos;s lanes are connected</source>
        <translation>Nem todas as pistas desta unidade estão conectadas</translation>
    </message>
    <message>
        <source>The slot may share its lanes with another: try a different slot.</source>
        <translation>O slot pode estar dividindo as pistas com outro: experimente um slot diferente.</translation>
    </message>
    <message>
        <source>The link is slower than this drive allows</source>
        <translation>O link está mais lento do que esta unidade permite</translation>
    </message>
    <message>
        <source>It stayed so under load: check the PCIe settings in the firmware, and any adapter.</source>
        <translation>Continuou assim sob carga: verifique as configurações de PCIe do firmware e o adaptador, se houver.</translation>
    </message>
    <message>
        <source>An idle link may only be saving power; a test will tell.</source>
        <translation>O link ocioso pode estar apenas economizando energia; faça um teste para confirmar.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partição</translation>
    </message>
    <message>
        <source>Multipath</source>
        <translation>Multicaminho</translation>
    </message>
    <message>
        <source>Mapped device</source>
        <translation>Dispositivo mapeado</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Memory (RAM)</source>
        <translation>Memória (RAM)</translation>
    </message>
    <message>
        <source>Other volumes</source>
        <translation>Outros volumes</translation>
    </message>
    <message>
        <source>Mounted read-only</source>
        <translation>Montado como somente leitura</translation>
    </message>
    <message>
        <source>No folder that you can write was found</source>
        <translation>Não foi encontrada uma pasta em que você possa gravar</translation>
    </message>
    <message>
        <source>Too full to test</source>
        <translation>Cheio demais para um teste</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Não responde</translation>
    </message>
    <message>
        <source>From a recording</source>
        <translation>Vem de uma captura</translation>
    </message>
    <message>
        <source>%1 (year unverified)</source>
        <translation>%1 (ano não verificado)</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fonte: %1</translation>
    </message>
    <message>
        <source>Rated peak; year unverified</source>
        <translation>Pico nominal; ano não verificado</translation>
    </message>
    <message>
        <source>The often quoted ×46 most likely sets a drive of %1 against a SATA II link of %2, which gives %3.</source>
        <translation>O ×46 tão citado muito provavelmente compara uma unidade de %1 com um link SATA II de %2, o que dá %3.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Sequential read</source>
        <translation>Leitura sequencial</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Your drives</source>
        <translation>Suas unidades</translation>
    </message>
    <message>
        <source>No step had finished.</source>
        <translation>Nenhuma etapa havia terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished step(s) kept.</source>
        <translation>
            <numerusform>%n etapa concluída foi mantida.</numerusform>
            <numerusform>%n etapas concluídas foram mantidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test was cancelled</source>
        <translation>O teste foi cancelado</translation>
    </message>
    <message>
        <source>Steps affected: %1.</source>
        <translation>Etapas afetadas: %1.</translation>
    </message>
    <message>
        <source>Reading already uses %1 of that link.</source>
        <translation>A leitura já usa %1 desse link.</translation>
    </message>
    <message>
        <source>This drive reads as fast as its link allows</source>
        <translation>Esta unidade lê tão rápido quanto o link permite</translation>
    </message>
    <message>
        <source>The drive reports no temperature, so heat cannot be ruled out as the cause.</source>
        <translation>A unidade não informa a temperatura, por isso não se pode descartar o calor como causa.</translation>
    </message>
    <message>
        <source>Measured with threads, not io_uring</source>
        <translation>Medido com threads, não com io_uring</translation>
    </message>
    <message>
        <source>Some steps ran with a shorter queue than planned</source>
        <translation>Algumas etapas usaram uma fila mais curta que o previsto</translation>
    </message>
    <message>
        <source>Caudal queues no more than a slow drive can finish in half a second, and FAT takes new data one block at a time. The table gives the depth reached.</source>
        <translation>O Caudal não enfileira mais do que uma unidade lenta consegue terminar em meio segundo, e o FAT aceita dados novos um bloco por vez. A tabela indica a profundidade alcançada.</translation>
    </message>
    <message>
        <source>The test file was small for a hard disk</source>
        <translation>O arquivo de teste era pequeno para um HD</translation>
    </message>
    <message>
        <source>The disk&apos;s own RAM may have served part of the reads. Allow a file of 2 GiB or more.</source>
        <translation>A RAM do próprio disco pode ter atendido parte das leituras. Permita um arquivo de 2 GiB ou mais.</translation>
    </message>
    <message>
        <source>This drive</source>
        <translation>Esta unidade</translation>
    </message>
    <message>
        <source>No drop within %1</source>
        <translation>Sem queda em %1</translation>
    </message>
    <message>
        <source>Writing drops from %1 to %2 after %3</source>
        <translation>A gravação cai de %1 para %2 após %3</translation>
    </message>
    <message>
        <source>MB/s; the bars are on a log scale</source>
        <translation>MB/s; as barras estão em escala logarítmica</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Gravação</translation>
    </message>
    <message>
        <source>Mix, %1 reads</source>
        <translation>Mista, %1 de leitura</translation>
    </message>
    <message>
        <source>Best pass</source>
        <translation>Melhor rodada</translation>
    </message>
    <message>
        <source>During heavy writes</source>
        <translation>Com gravação intensa</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Em repouso</translation>
    </message>
    <message>
        <source>Latency, log scale</source>
        <translation>Latência, escala logarítmica</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Percentil</translation>
    </message>
    <message>
        <source>Writing the test file</source>
        <translation>Gravando o arquivo de teste</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>MB/s, log scale</source>
        <translation>MB/s, escala logarítmica</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Finishing writes</source>
        <translation>Concluindo as gravações</translation>
    </message>
    <message>
        <source>Waiting for the drive</source>
        <translation>Aguardando a unidade</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Parando</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Etapa %1 de %2: %3</translation>
    </message>
    <message>
        <source>Caudal is finding the drive behind this folder.</source>
        <translation>O Caudal está procurando a unidade em que esta pasta fica.</translation>
    </message>
    <message>
        <source>Reads need real data, and more of it than the drive&apos;s own RAM can hold.</source>
        <translation>As leituras precisam de dados reais, e em volume maior que a RAM da unidade.</translation>
    </message>
    <message>
        <source>A write counts only once it is safely on the drive.</source>
        <translation>Uma gravação só conta quando os dados estão de fato na unidade.</translation>
    </message>
    <message>
        <source>The drive has not answered for a while. The test ends by itself if this goes on.</source>
        <translation>A unidade não responde há algum tempo. Se continuar assim, o teste termina sozinho.</translation>
    </message>
    <message>
        <source>The requests already sent have to come back first.</source>
        <translation>Primeiro, as solicitações já enviadas precisam terminar.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Faltam cerca de %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Avisos: %1.</translation>
    </message>
    <message>
        <source>Some of these figures are not the drive&apos;s own</source>
        <translation>Alguns destes valores não são da unidade</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Cache full at %1, then %2</source>
        <translation>Cache cheio aos %1; depois, %2</translation>
    </message>
    <message>
        <source>Too hot at %1, then %2</source>
        <translation>Quente demais aos %1; depois, %2</translation>
    </message>
    <message>
        <source>Another drop at %1, then %2</source>
        <translation>Outra queda aos %1; depois, %2</translation>
    </message>
    <message>
        <source>Write speed</source>
        <translation>Velocidade de gravação</translation>
    </message>
    <message>
        <source>Temperature (right axis)</source>
        <translation>Temperatura (eixo direito)</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Gravado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>The write did not finish</source>
        <translation>A gravação não terminou</translation>
    </message>
    <message>
        <source>One long write of fresh data</source>
        <translation>Uma única gravação longa de dados novos</translation>
    </message>
    <message>
        <source>GB written</source>
        <translation>GB gravados</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 em média</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Link ceiling</source>
        <translation>Limite do link</translation>
    </message>
    <message>
        <source>%1 loads %2 in %3</source>
        <translation>%1 carrega %2 em %3</translation>
    </message>
    <message>
        <source>Time to load %1</source>
        <translation>Tempo de carregamento de %1</translation>
    </message>
    <message>
        <source>Load time</source>
        <translation>Tempo de carregamento</translation>
    </message>
    <message>
        <source>Reading was still gaining speed at the largest block</source>
        <translation>A leitura ainda ganhava velocidade no maior bloco</translation>
    </message>
    <message>
        <source>Reading nears full speed from blocks of %1</source>
        <translation>A leitura se aproxima do máximo a partir de blocos de %1</translation>
    </message>
    <message>
        <source>Sequential speed against block size, at queue depth %1</source>
        <translation>Velocidade sequencial por tamanho do bloco, com profundidade da fila %1</translation>
    </message>
    <message>
        <source>Mean latency (right axis)</source>
        <translation>Latência média (eixo direito)</translation>
    </message>
    <message>
        <source>Random reads of %1 across %2</source>
        <translation>Leituras aleatórias de %1 ao longo de %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Quick test</source>
        <translation>Teste rápido</translation>
    </message>
    <message>
        <source>Standard test</source>
        <translation>Teste padrão</translation>
    </message>
    <message>
        <source>Latency test</source>
        <translation>Teste de latência</translation>
    </message>
    <message>
        <source>Custom test</source>
        <translation>Teste personalizado</translation>
    </message>
    <message>
        <source>How fast is this drive?</source>
        <translation>Qual é a velocidade desta unidade?</translation>
    </message>
    <message>
        <source>How does it compare with reviews?</source>
        <translation>Como ela se compara às análises?</translation>
    </message>
    <message>
        <source>What does it take to reach full speed?</source>
        <translation>O que é preciso para render o máximo?</translation>
    </message>
    <message>
        <source>Does it ever keep me waiting?</source>
        <translation>Ela tem travadas ocasionais?</translation>
    </message>
    <message>
        <source>Does it slow down in a long copy?</source>
        <translation>Ela perde velocidade em uma cópia longa?</translation>
    </message>
    <message>
        <source>Sequential write</source>
        <translation>Gravação sequencial</translation>
    </message>
    <message>
        <source>Sequential mix</source>
        <translation>Mista sequencial</translation>
    </message>
    <message>
        <source>Random read</source>
        <translation>Leitura aleatória</translation>
    </message>
    <message>
        <source>Random write</source>
        <translation>Gravação aleatória</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>Mista aleatória</translation>
    </message>
    <message>
        <source>Many drives write quickly until a cache fills, and far more slowly afterwards.</source>
        <translation>Muitas unidades gravam rápido até um cache encher, e bem mais devagar depois.</translation>
    </message>
    <message>
        <source>Larger blocks spread the cost of each request over more data.</source>
        <translation>Blocos maiores dividem o custo de cada solicitação por mais dados.</translation>
    </message>
    <message>
        <source>More requests at once keep more of the drive busy, and each one waits longer.</source>
        <translation>Mais solicitações ao mesmo tempo aproveitam melhor a unidade, e cada uma espera mais.</translation>
    </message>
    <message>
        <source>This sets how long a dataset, a model or a video takes to load.</source>
        <translation>Disso depende quanto um dataset, um modelo ou um vídeo leva para carregar.</translation>
    </message>
    <message>
        <source>This sets how long a large copy, a backup or a checkpoint takes.</source>
        <translation>Disso depende quanto leva uma cópia grande, um backup ou um checkpoint.</translation>
    </message>
    <message>
        <source>short burst</source>
        <translation>rajada curta</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelada</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erro</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Rated peak</source>
        <translation>Pico nominal</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Reprovada</translation>
    </message>
    <message>
        <source>Unnamed run</source>
        <translation>Resultado sem nome</translation>
    </message>
    <message>
        <source>%1, %2, nothing written</source>
        <translation>%1, %2, sem gravar nada</translation>
    </message>
    <message>
        <source>%1, %2, %3 written</source>
        <translation>%1, %2, %3 gravados</translation>
    </message>
    <message>
        <source>from a cache</source>
        <translation>de um cache</translation>
    </message>
    <message>
        <source>RAM, not a drive</source>
        <translation>RAM, não uma unidade</translation>
    </message>
    <message>
        <source>no direct I/O</source>
        <translation>sem E/S direta</translation>
    </message>
    <message>
        <source>faster than the link</source>
        <translation>mais rápido que o link</translation>
    </message>
    <message>
        <source>limited by the CPU</source>
        <translation>limitado pela CPU</translation>
    </message>
    <message>
        <source>drive was busy</source>
        <translation>unidade ocupada</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instável</translation>
    </message>
    <message>
        <source>drive was hot</source>
        <translation>unidade quente</translation>
    </message>
    <message>
        <source>virtual</source>
        <translation>virtual</translation>
    </message>
    <message>
        <source>These reads did not come from the drive</source>
        <translation>Estas leituras não vieram da unidade</translation>
    </message>
    <message>
        <source>The drive&apos;s own counters show that it delivered less than was read, so a cache in RAM did. The figure is kept out of load times and verdicts. Test a volume with another file system on the same drive, such as ext4 or XFS.</source>
        <translation>Os contadores da unidade mostram que ela entregou menos do que foi lido, então o restante veio de um cache em RAM. O valor fica fora dos tempos de carregamento e dos vereditos. Teste um volume da mesma unidade com outro sistema de arquivos, como ext4 ou XFS.</translation>
    </message>
    <message>
        <source>This folder is in RAM, not on a drive</source>
        <translation>Esta pasta está na RAM, não em uma unidade</translation>
    </message>
    <message>
        <source>The figures show the speed of memory, and are kept out of load times and verdicts. Choose a folder on a drive.</source>
        <translation>Os valores mostram a velocidade da memória e ficam fora dos tempos de carregamento e dos vereditos. Escolha uma pasta em uma unidade.</translation>
    </message>
    <message>
        <source>This file system has no direct I/O</source>
        <translation>Este sistema de arquivos não tem E/S direta</translation>
    </message>
    <message>
        <source>The test went through the system&apos;s cache, which was emptied before each read and flushed after each write. For figures that compare with other tools, test a volume with ext4 or XFS.</source>
        <translation>O teste passou pelo cache do sistema, esvaziado antes de cada leitura e descarregado após cada gravação. Para obter valores comparáveis aos de outras ferramentas, teste um volume com ext4 ou XFS.</translation>
    </message>
    <message>
        <source>This is faster than the drive&apos;s link can carry</source>
        <translation>Isto é mais do que o link da unidade consegue transmitir</translation>
    </message>
    <message>
        <source>A cache or compression on the way must have helped, so the figure is kept out of load times and verdicts. Test again with a larger file, or on a plain partition.</source>
        <translation>Um cache ou uma compressão no caminho deve ter ajudado, por isso o valor fica fora dos tempos de carregamento e dos vereditos. Repita com um arquivo maior ou em uma partição simples.</translation>
    </message>
    <message>
        <source>The processor was the limit</source>
        <translation>O limite foi o processador</translation>
    </message>
    <message>
        <source>The drive may be faster than shown. Close other programs, or test with more threads or larger blocks.</source>
        <translation>A unidade pode ser mais rápida do que aparece. Feche outros programas ou teste com mais threads ou blocos maiores.</translation>
    </message>
    <message>
        <source>Something else was using the drive</source>
        <translation>Outro programa estava usando a unidade</translation>
    </message>
    <message>
        <source>Other reads or writes took part of its time, so it may be faster than shown. Let copies, updates and backups finish, and test again.</source>
        <translation>Outras leituras ou gravações tomaram parte do tempo dela, por isso ela pode ser mais rápida do que aparece. Espere cópias, atualizações e backups terminarem e repita o teste.</translation>
    </message>
    <message>
        <source>The speed did not settle</source>
        <translation>A velocidade não se estabilizou</translation>
    </message>
    <message>
        <source>The drive was hot enough to slow itself down</source>
        <translation>A unidade esquentou a ponto de reduzir a velocidade</translation>
    </message>
    <message>
        <source>Let it cool and test again. A heat sink or more airflow will keep it fast for longer.</source>
        <translation>Deixe-a esfriar e repita o teste. Um dissipador ou mais ventilação vão mantê-la rápida por mais tempo.</translation>
    </message>
    <message>
        <source>This is a virtual or network drive</source>
        <translation>Esta é uma unidade virtual ou de rede</translation>
    </message>
    <message>
        <source>The figures hold for this machine, but the host&apos;s cache and its other users shape them. To measure the hardware itself, run Caudal on the host.</source>
        <translation>Os valores valem para esta máquina, mas dependem do cache do host e dos outros usuários dele. Para medir o hardware em si, execute o Caudal no host.</translation>
    </message>
    <message>
        <source>The drive reported an error</source>
        <translation>A unidade informou um erro</translation>
    </message>
    <message>
        <source>The system said: %1. Back up what matters on this drive, then check its cable and its health.</source>
        <translation>Mensagem do sistema: %1. Faça backup do que for importante nesta unidade e depois verifique o cabo e a saúde dela.</translation>
    </message>
    <message>
        <source>The volume ran out of space</source>
        <translation>O volume ficou sem espaço</translation>
    </message>
    <message>
        <source>Another program filled it, or a quota was reached. The test file is gone. Free some space, or lower the write limit.</source>
        <translation>Outro programa o encheu, ou uma cota foi atingida. O arquivo de teste já foi removido. Libere espaço ou reduza o limite de gravação.</translation>
    </message>
    <message>
        <source>The drive disappeared during the test</source>
        <translation>A unidade desapareceu durante o teste</translation>
    </message>
    <message>
        <source>Check its cable and its power, mount it again and repeat the test.</source>
        <translation>Verifique o cabo e a alimentação, monte-a de novo e repita o teste.</translation>
    </message>
    <message>
        <source>The drive stopped answering</source>
        <translation>A unidade parou de responder</translation>
    </message>
    <message>
        <source>Caudal gave up waiting for it. Check its cable, its power or its network before testing again.</source>
        <translation>O Caudal desistiu de esperar. Verifique o cabo, a alimentação ou a rede antes de repetir o teste.</translation>
    </message>
    <message>
        <source>The system had too little memory or too few threads for this test</source>
        <translation>Faltaram memória ou threads ao sistema para este teste</translation>
    </message>
    <message>
        <source>Lower the block size, the queue depth or the threads.</source>
        <translation>Reduza o tamanho do bloco, a profundidade da fila ou as threads.</translation>
    </message>
    <message>
        <source>The drive refused this block size</source>
        <translation>A unidade recusou este tamanho de bloco</translation>
    </message>
    <message>
        <source>Choose a block size that is a multiple of 4 KiB.</source>
        <translation>Escolha um tamanho de bloco múltiplo de 4 KiB.</translation>
    </message>
    <message>
        <source>CSV for scripts</source>
        <translation>CSV para scripts</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagem</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado para a área de transferência.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão de acesso</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamanho do arquivo</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Mecanismo</translation>
    </message>
    <message>
        <source>%1 free of %2</source>
        <translation>%1 livres de %2</translation>
    </message>
    <message>
        <source>Test a folder…</source>
        <translation>Testar uma pasta…</translation>
    </message>
    <message>
        <source>Choose a folder to test</source>
        <translation>Escolha uma pasta para testar</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>No drives are visible</source>
        <translation>Nenhuma unidade está visível</translation>
    </message>
    <message>
        <source>A container often hides them. You can still test any folder.</source>
        <translation>Um contêiner costuma escondê-las. Você ainda pode testar qualquer pasta.</translation>
    </message>
    <message>
        <source>Nothing on this drive is mounted. Mount one of its volumes to test it.</source>
        <translation>Nada desta unidade está montado. Monte um dos volumes dela para testá-la.</translation>
    </message>
    <message>
        <source>Tests use the folder %1</source>
        <translation>Os testes usam a pasta %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>Não foi possível ler %n arquivo</numerusform>
            <numerusform>Não foi possível ler %n arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Other folder…</source>
        <translation>Outra pasta…</translation>
    </message>
    <message>
        <source>Choose a large file to read</source>
        <translation>Escolha um arquivo grande para ler</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 livres</translation>
    </message>
    <message>
        <source>Test a drive</source>
        <translation>Testar uma unidade</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabela</translation>
    </message>
    <message>
        <source>Chart: %1…</source>
        <translation>Gráfico: %1…</translation>
    </message>
    <message>
        <source>Back to the running test</source>
        <translation>Voltar ao teste em andamento</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Testar de novo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>%1 written, of at most %2</source>
        <translation>%1 gravados, de no máximo %2</translation>
    </message>
    <message>
        <source>Start test</source>
        <translation>Iniciar teste</translation>
    </message>
    <message>
        <source>The test could not start</source>
        <translation>Não foi possível iniciar o teste</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>O que você quer saber?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>Exportar gráfico…</translation>
    </message>
    <message>
        <source>Dataset size</source>
        <translation>Tamanho do dataset</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Não existe a opção “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>“%1” não é nenhum destes: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Não é possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>Name a chart: %1.</source>
        <translation>Informe um gráfico: %1.</translation>
    </message>
    <message>
        <source>No run has the tests for the chart “%1”. Run the profile that it belongs to, and give that run&apos;s file.</source>
        <translation>Nenhum resultado tem os testes do gráfico “%1”. Execute o perfil a que ele pertence e informe o arquivo desse resultado.</translation>
    </message>
    <message>
        <source>Give -o a file name that ends in one of these: %1.</source>
        <translation>Informe em -o um nome de arquivo com uma destas extensões: %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Export a chart as PNG, SVG, PDF or CSV</source>
        <translation>Exporta um gráfico como PNG, SVG, PDF ou CSV</translation>
    </message>
    <message>
        <source>The file to write; its extension sets the format</source>
        <translation>O arquivo de saída; a extensão define o formato</translation>
    </message>
    <message>
        <source>Draw the bandwidth on a linear scale</source>
        <translation>Desenha a largura de banda em escala linear</translation>
    </message>
    <message>
        <source>The width in pixels (default 1800)</source>
        <translation>A largura em pixels (padrão: 1800)</translation>
    </message>
    <message>
        <source>The height in pixels (default: to fit)</source>
        <translation>A altura em pixels (padrão: automática)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Folder to test</source>
        <translation>Pasta de teste</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>“%1” não era esperado aqui.</translation>
    </message>
    <message>
        <source>List the drives and their volumes</source>
        <translation>Lista as unidades e seus volumes</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Print one JSON document, the same in every language</source>
        <translation>Imprime um documento JSON, igual em todos os idiomas</translation>
    </message>
    <message>
        <source>The language (default: the system&apos;s)</source>
        <translation>O idioma (padrão: o do sistema)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostra esta ajuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>Caudal tests your drives and explains what the results mean.</source>
        <translation>O Caudal testa suas unidades e explica o que os resultados significam.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>Abre a janela</translation>
    </message>
    <message>
        <source>Each command has its own help: caudal test --help.</source>
        <translation>Cada comando tem sua própria ajuda: caudal test --help.</translation>
    </message>
    <message>
        <source>Show how long a dataset takes to load</source>
        <translation>Mostra quanto tempo um dataset leva para carregar</translation>
    </message>
    <message>
        <source>Name one folder to test, such as your home folder.</source>
        <translation>Informe uma pasta para testar, como a sua pasta pessoal.</translation>
    </message>
    <message>
        <source>Give either a profile with --profile, or a custom test with --pattern.</source>
        <translation>Informe um perfil com --profile ou um teste personalizado com --pattern.</translation>
    </message>
    <message>
        <source>Read an existing file, given in place of DIR, and write nothing</source>
        <translation>Lê um arquivo existente, informado no lugar de DIR, e não grava nada</translation>
    </message>
    <message>
        <source>A custom test: %1</source>
        <translation>Um teste personalizado: %1</translation>
    </message>
    <message>
        <source>The size of each request</source>
        <translation>O tamanho de cada solicitação</translation>
    </message>
    <message>
        <source>Requests in flight for each thread (default 1)</source>
        <translation>Solicitações em andamento por thread (padrão: 1)</translation>
    </message>
    <message>
        <source>Threads (default 1)</source>
        <translation>Threads (padrão: 1)</translation>
    </message>
    <message>
        <source>How long a custom test runs (default 5)</source>
        <translation>Quanto dura um teste personalizado (padrão: 5)</translation>
    </message>
    <message>
        <source>The percentage of reads in a mix (default 70)</source>
        <translation>A porcentagem de leituras em um teste misto (padrão: 70)</translation>
    </message>
    <message>
        <source>The size of the test file</source>
        <translation>O tamanho do arquivo de teste</translation>
    </message>
    <message>
        <source>A name for the run</source>
        <translation>Um nome para o resultado</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1” não é um comando nem um arquivo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one: see caudal --help.</source>
        <translation>Não há tela para abrir a janela. Os comandos funcionam sem ela: veja caudal --help.</translation>
    </message>
    <message>
        <source>For help: %1</source>
        <translation>Para ver a ajuda: %1</translation>
    </message>
    <message>
        <source>the row at line %1 is cut short or has been changed</source>
        <translation>a linha %1 está cortada ou foi alterada</translation>
    </message>
    <message>
        <source>“%1” is the host %2.</source>
        <translation>“%1” corresponde ao computador %2.</translation>
    </message>
    <message>
        <source>it holds more than %1 runs or tests</source>
        <translation>contém mais de %1 resultados ou testes</translation>
    </message>
    <message>
        <source>There is no %1. List the catalogue with: caudal catalogue</source>
        <translation>Não existe %1. Veja o catálogo com: caudal catalogue</translation>
    </message>
    <message>
        <source>The speeds are the highest of its family, and may be lower at this capacity.</source>
        <translation>As velocidades são as mais altas da família e podem ser menores nesta capacidade.</translation>
    </message>
    <message>
        <source>Its speeds add up two sets of heads, so it is not a typical hard disk.</source>
        <translation>As velocidades somam dois conjuntos de cabeças, portanto não é um HD típico.</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write an amount and a currency, such as 189 EUR.</source>
        <translation>“%1” não é um preço. Escreva um valor e uma moeda, como R$ 1200.</translation>
    </message>
    <message>
        <source>Enterprise SSD</source>
        <translation>SSD corporativo</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Fita</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidade</translation>
    </message>
    <message>
        <source>Random read, IOPS</source>
        <translation>Leitura aleatória, IOPS</translation>
    </message>
    <message>
        <source>Random write, IOPS</source>
        <translation>Gravação aleatória, IOPS</translation>
    </message>
    <message>
        <source>Write cache</source>
        <translation>Cache de gravação</translation>
    </message>
    <message>
        <source>Endurance (TBW)</source>
        <translation>Durabilidade (TBW)</translation>
    </message>
    <message>
        <source>Power-loss protection</source>
        <translation>Proteção contra queda de energia</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Form factor</source>
        <translation>Formato físico</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparação</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>Fração do pico</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>média</translation>
    </message>
    <message>
        <source>%1; shorter is better</source>
        <translation>%1; menos é melhor</translation>
    </message>
    <message>
        <source>%1; longer is better</source>
        <translation>%1; mais é melhor</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Datasheet</source>
        <translation>Ficha técnica</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preço</translation>
    </message>
    <message>
        <source>Price per TB</source>
        <translation>Preço por TB</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>%1: no measurable difference between %2 and %3</source>
        <translation>%1: sem diferença mensurável entre %2 e %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3 faster than %4</source>
        <translation>%1: %2 é %3 mais rápida que %4</translation>
    </message>
    <message>
        <source>The prices are in different currencies</source>
        <translation>Os preços estão em moedas diferentes</translation>
    </message>
    <message>
        <source>The slowest is %1, at %2.</source>
        <translation>A unidade mais lenta é %1, com %2.</translation>
    </message>
    <message>
        <source>Read, datasheet</source>
        <translation>Leitura, ficha técnica</translation>
    </message>
    <message>
        <source>Read, delivered</source>
        <translation>Leitura, real</translation>
    </message>
    <message>
        <source>Reading delivers %1 of the datasheet&apos;s peak</source>
        <translation>A leitura entrega %1 do pico da ficha técnica</translation>
    </message>
    <message>
        <source>Reading uses %1 of the link</source>
        <translation>A leitura usa %1 do link</translation>
    </message>
    <message>
        <source>Write, datasheet</source>
        <translation>Gravação, ficha técnica</translation>
    </message>
    <message>
        <source>Write, burst</source>
        <translation>Gravação, rajada</translation>
    </message>
    <message>
        <source>Write after the cache, published</source>
        <translation>Gravação após o cache, publicada</translation>
    </message>
    <message>
        <source>Write, sustained</source>
        <translation>Gravação, sustentada</translation>
    </message>
    <message>
        <source>Write over %1, no drop</source>
        <translation>Gravação de %1, sem queda</translation>
    </message>
    <message>
        <source>A long write delivers %1 of the datasheet&apos;s peak</source>
        <translation>Uma gravação longa entrega %1 do pico da ficha técnica</translation>
    </message>
    <message>
        <source>A long write delivers %1 of the burst</source>
        <translation>Uma gravação longa entrega %1 da rajada</translation>
    </message>
    <message>
        <source>MB/s; percentages are of the datasheet of the %1</source>
        <translation>MB/s; as porcentagens são da ficha técnica de %1</translation>
    </message>
    <message>
        <source>MB/s; with no datasheet chosen, percentages are of the link&apos;s ceiling</source>
        <translation>MB/s; sem ficha técnica escolhida, as porcentagens são do limite do link</translation>
    </message>
    <message>
        <source>The latest run reads at %1 of the first one&apos;s speed</source>
        <translation>O último resultado tem %1 da velocidade de leitura do primeiro</translation>
    </message>
    <message>
        <source>Large files, in every run of this drive</source>
        <translation>Arquivos grandes, em cada resultado desta unidade</translation>
    </message>
    <message>
        <source>These are rated peaks, not measurements</source>
        <translation>São picos nominais, não medições</translation>
    </message>
    <message>
        <source>A maker quotes the best case: an empty, cool drive on the fastest link, with a deep queue.</source>
        <translation>O fabricante cita o melhor caso: uma unidade vazia e fria, no link mais rápido e com uma fila profunda.</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Notas: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Imported figures come from another program&apos;s report, and could not be checked against the drive&apos;s counters. CrystalDiskMark gives its best pass; KDiskMark and fio give a mean.</source>
        <translation>Os valores importados vêm do relatório de outro programa e não puderam ser conferidos com os contadores da unidade. O CrystalDiskMark informa a melhor rodada; o KDiskMark e o fio informam uma média.</translation>
    </message>
    <message numerus="yes">
        <source>Comparison of %n drive(s)</source>
        <translation>
            <numerusform>Comparação de %n unidade</numerusform>
            <numerusform>Comparação de %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importado do %1</translation>
    </message>
    <message>
        <source>Typed in from a datasheet</source>
        <translation>Digitado de uma ficha técnica</translation>
    </message>
    <message>
        <source>undercounted</source>
        <translation>subestimado</translation>
    </message>
    <message>
        <source>may be from RAM</source>
        <translation>talvez da RAM</translation>
    </message>
    <message>
        <source>KDiskMark counted only part of the work</source>
        <translation>O KDiskMark contou só parte do trabalho</translation>
    </message>
    <message>
        <source>Versions 1.6 to 3.2 drop every other thread, and a mix row is not a total, so these rows are about half the truth. They are kept out of verdicts. Test the drive with Caudal instead.</source>
        <translation>As versões 1.6 a 3.2 ignoram uma de cada duas threads, e uma linha mista não é um total, então estas linhas dão cerca de metade do valor real. Elas ficam fora dos vereditos. Teste a unidade com o Caudal.</translation>
    </message>
    <message>
        <source>KDiskMark&apos;s mix rows are not totals</source>
        <translation>As linhas mistas do KDiskMark não são totais</translation>
    </message>
    <message>
        <source>It reports a weighted mean of the read and write speeds, which is lower than their sum.</source>
        <translation>Ele dá uma média ponderada das velocidades de leitura e gravação, que é menor que a soma delas.</translation>
    </message>
    <message>
        <source>This report was made with all-zero data</source>
        <translation>Este relatório foi feito com dados compostos só de zeros</translation>
    </message>
    <message>
        <source>A drive or a file system that compresses data looks faster than it is with real files. Repeat the test with random data.</source>
        <translation>Uma unidade ou um sistema de arquivos que comprime parece mais rápido do que é com arquivos reais. Repita o teste com dados aleatórios.</translation>
    </message>
    <message>
        <source>This report does not state all of its settings</source>
        <translation>Este relatório não informa todos os parâmetros</translation>
    </message>
    <message>
        <source>A job in this report ended with an error</source>
        <translation>Um job deste relatório terminou com erro</translation>
    </message>
    <message>
        <source>Export document</source>
        <translation>Exportar documento</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Select at least one row.</source>
        <translation>Selecione pelo menos uma linha.</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to select several.</source>
        <translation>Segure Ctrl ou Shift para selecionar vários.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>A drive from its datasheet</source>
        <translation>Uma unidade pela ficha técnica</translation>
    </message>
    <message>
        <source>A name and a read speed are needed.</source>
        <translation>São necessários um nome e uma velocidade de leitura.</translation>
    </message>
    <message>
        <source>Name and notes</source>
        <translation>Nome e notas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>Um resultado precisa de um nome.</translation>
    </message>
    <message>
        <source>Notes can hold up to %1 characters.</source>
        <translation>As notas aceitam até %1 caracteres.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>O texto colado</translation>
    </message>
    <message>
        <source>Nothing new to import</source>
        <translation>Nada de novo para importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>page</comment>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Add a drive</source>
        <translation>Adicionar unidade</translation>
    </message>
    <message>
        <source>From the catalogue…</source>
        <translation>Do catálogo…</translation>
    </message>
    <message>
        <source>From a datasheet…</source>
        <translation>De uma ficha técnica…</translation>
    </message>
    <message>
        <source>From a report on the clipboard</source>
        <translation>De um relatório na área de transferência</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>button</comment>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Choose results to import</source>
        <translation>Escolha os resultados a importar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Name and notes…</source>
        <translation>Nome e notas…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Copy as text, for a forum</source>
        <translation>Copiar como texto, para um fórum</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>Preço de %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>“%1” is too large.</source>
        <translation>“%1” é grande demais.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Name at least one result file.</source>
        <translation>Informe pelo menos um arquivo de resultados.</translation>
    </message>
    <message>
        <source>Name two or more different results to compare.</source>
        <translation>Informe dois ou mais resultados diferentes para comparar.</translation>
    </message>
    <message>
        <source>Name a file to import, or - for standard input.</source>
        <translation>Informe um arquivo a importar, ou - para a entrada padrão.</translation>
    </message>
    <message>
        <source>The time between checkpoints must be from one second to one year.</source>
        <translation>O tempo entre checkpoints deve ser de um segundo a um ano.</translation>
    </message>
    <message>
        <source>Keep at least one checkpoint, and less than 1000 PB of them.</source>
        <translation>Mantenha pelo menos um checkpoint, e menos de 1000 PB no total.</translation>
    </message>
    <message>
        <source>The years of service must be more than 0 and at most 100.</source>
        <translation>A vida útil deve ser maior que 0 e de no máximo 100 anos.</translation>
    </message>
    <message>
        <source>The number of GPUs must be from 1 to %1.</source>
        <translation>O número de GPUs deve estar entre 1 e %1.</translation>
    </message>
    <message>
        <source>There are no figures for %1 on %2. Give your own sample size and samples per second, or choose one of these: %3.</source>
        <translation>Não há valores para %1 em %2. Informe seu próprio tamanho de amostra e as amostras por segundo, ou escolha uma destas opções: %3.</translation>
    </message>
    <message>
        <source>A sample can be up to %1, at %2 to %3 samples per second.</source>
        <translation>Uma amostra pode ter até %1, a um ritmo de %2 a %3 amostras por segundo.</translation>
    </message>
    <message>
        <source>This test has no equivalent fio job. Choose another profile.</source>
        <translation>Este teste não tem um job do fio equivalente. Escolha outro perfil.</translation>
    </message>
    <message>
        <source>%1 holds no file with data that you can read. Choose the folder of a dataset.</source>
        <translation>%1 não contém nenhum arquivo com dados que você possa ler. Escolha a pasta de um dataset.</translation>
    </message>
    <message>
        <source>This test has no file size of its own. Set its write limit instead.</source>
        <translation>Este teste não tem um tamanho de arquivo próprio. Defina o limite de gravação dele.</translation>
    </message>
    <message>
        <source>A checkpoint must be at least %1.</source>
        <translation>Um checkpoint deve ter pelo menos %1.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Arquivos: %1</translation>
    </message>
    <message>
        <source>File sizes</source>
        <translation>Tamanhos de arquivo</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>Uso da GPU</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Files, and the data in them, in the sample</source>
        <translation>Arquivos da amostra e os dados que contêm</translation>
    </message>
    <message>
        <source>Files, and the data in them</source>
        <translation>Arquivos e os dados que contêm</translation>
    </message>
    <message>
        <source>%1 files/s</source>
        <translation>%1 arquivos/s</translation>
    </message>
    <message>
        <source>Small images load at %1 of the speed of large shards</source>
        <translation>Imagens pequenas carregam a %1 da velocidade dos shards grandes</translation>
    </message>
    <message>
        <source>The GPUs wait for the drive %1 of the time</source>
        <translation>As GPUs esperam pela unidade %1 do tempo</translation>
    </message>
    <message>
        <source>The first steps of %1, modelled on MLPerf Storage</source>
        <translation>Os primeiros passos de %1, nos moldes do MLPerf Storage</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Estimated from a sample of %1</source>
        <translation>Estimado por uma amostra de %1</translation>
    </message>
    <message>
        <source>At least; estimated from earlier tests</source>
        <translation>No mínimo; estimado por testes anteriores</translation>
    </message>
    <message>
        <source>Estimated from earlier tests</source>
        <translation>Estimado por testes anteriores</translation>
    </message>
    <message>
        <source>From RAM, as far as it fits</source>
        <translation>Da RAM, até onde couber</translation>
    </message>
    <message>
        <source>Estimated from the first %1</source>
        <translation>Estimado pelos primeiros %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>Não foi possível ler %n arquivo ou pasta</numerusform>
            <numerusform>Não foi possível ler %n arquivos ou pastas</numerusform>
        </translation>
    </message>
    <message>
        <source>They were skipped, so a full load would take longer. Check their permissions.</source>
        <translation>Foram ignorados, por isso um carregamento completo levaria mais tempo. Verifique as permissões.</translation>
    </message>
    <message>
        <source>The files were dropped from RAM first. Listing them took %1, which is counted; their names and sizes may still have been in RAM, so a load after a restart can take longer.</source>
        <translation>Antes, os arquivos foram removidos da RAM. Listá-los levou %1, o que entra na conta; os nomes e tamanhos talvez ainda estivessem na RAM, por isso um carregamento após reiniciar pode demorar mais.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s), special file(s) or other mount(s) left alone.</source>
        <translation>
            <numerusform>%n link, arquivo especial ou outra montagem ficou de fora.</numerusform>
            <numerusform>%n links, arquivos especiais ou outras montagens ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2 × %3</source>
        <translation>%1 em %2 × %3</translation>
    </message>
    <message>
        <source>%1 × your GPU, at %2 samples/s of %3</source>
        <translation>%1 × sua GPU, a %2 amostras/s de %3</translation>
    </message>
    <message>
        <source>Estimated from %1</source>
        <translation>Estimado a partir de %1</translation>
    </message>
    <message>
        <source>The threshold is %1. This test is modelled on MLPerf Storage and is not an MLPerf result: it reads batches from one scratch file, and leaves out opening files and decoding them.</source>
        <translation>O limiar é de %1. Este teste segue os moldes do MLPerf Storage e não é um resultado do MLPerf: ele lê lotes de um único arquivo temporário e deixa de fora a abertura e a decodificação de arquivos.</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>Os últimos dez segundos</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Ainda é cedo para saber</translation>
    </message>
    <message>
        <source>The GPU is idle</source>
        <translation>A GPU está ociosa</translation>
    </message>
    <message>
        <source>Start your job, and leave the monitor running.</source>
        <translation>Inicie sua tarefa e deixe o monitor em execução.</translation>
    </message>
    <message>
        <source>The GPU stays busy</source>
        <translation>A GPU se mantém ocupada</translation>
    </message>
    <message>
        <source>Storage is not holding this job back.</source>
        <translation>O armazenamento não está atrasando esta tarefa.</translation>
    </message>
    <message>
        <source>A faster drive, or larger files, should help.</source>
        <translation>Uma unidade mais rápida, ou arquivos maiores, devem ajudar.</translation>
    </message>
    <message>
        <source>No GPU was found</source>
        <translation>Nenhuma GPU foi encontrada</translation>
    </message>
    <message>
        <source>GPUDirect Storage&apos;s driver, nvidia-fs, is loaded.</source>
        <translation>O driver do GPUDirect Storage, nvidia-fs, está carregado.</translation>
    </message>
    <message>
        <source>GPUDirect Storage&apos;s driver, nvidia-fs, is not loaded.</source>
        <translation>O driver do GPUDirect Storage, nvidia-fs, não está carregado.</translation>
    </message>
    <message>
        <source>I/O pressure</source>
        <translation>Pressão de E/S</translation>
    </message>
    <message>
        <source>Measured from the kernel&apos;s counters, for all programs together.</source>
        <translation>Medido pelos contadores do kernel, para todos os programas juntos.</translation>
    </message>
    <message>
        <source>All drives</source>
        <translation>Todas as unidades</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>não se sabe</translation>
    </message>
    <message>
        <source>Hot: checkpoints</source>
        <translation>Quente: checkpoints</translation>
    </message>
    <message>
        <source>Warm: dataset</source>
        <translation>Morno: dataset</translation>
    </message>
    <message>
        <source>Cold: archive</source>
        <translation>Frio: arquivo histórico</translation>
    </message>
    <message>
        <source>no power-loss protection</source>
        <translation>sem proteção contra queda de energia</translation>
    </message>
    <message>
        <source>power-loss protection unknown</source>
        <translation>proteção contra queda de energia desconhecida</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tempo ocioso</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>A checkpoint of %1 every %2</source>
        <translation>Um checkpoint de %1 a cada %2</translation>
    </message>
    <message>
        <source>DWPD needed</source>
        <translation>DWPD necessário</translation>
    </message>
    <message>
        <source>GPU-hours lost waiting</source>
        <translation>Horas de GPU perdidas em espera</translation>
    </message>
    <message>
        <source>Hot, warm and cold</source>
        <translation>Quente, morno e frio</translation>
    </message>
    <message>
        <source>no drive qualifies</source>
        <translation>nenhuma unidade atende</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) qualify</source>
        <translation>
            <numerusform>%n unidade atende</numerusform>
            <numerusform>%n unidades atendem</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Premissas</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Carga de trabalho</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Checkpoints mantidos</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>Anos de serviço</translation>
    </message>
    <message>
        <source>%1 does not pay for itself on this job</source>
        <translation>%1 não se paga com esta tarefa</translation>
    </message>
    <message>
        <source>It costs %1 more than %2, and the epochs get no shorter.</source>
        <translation>Custa %1 a mais que %2, e as épocas não ficam mais curtas.</translation>
    </message>
    <message>
        <source>It costs %1 more than %2, and saves %3 in each epoch.</source>
        <translation>Custa %1 a mais que %2 e economiza %3 a cada época.</translation>
    </message>
    <message>
        <source>%1 pays for itself within %2 of training</source>
        <translation>%1 se paga em até %2 de treinamento</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 anos</translation>
    </message>
    <message>
        <source>It has no power-loss protection.</source>
        <translation>Não tem proteção contra queda de energia.</translation>
    </message>
    <message>
        <source>Listing the files</source>
        <translation>Listando os arquivos</translation>
    </message>
    <message>
        <source>Writing the test files</source>
        <translation>Gravando os arquivos de teste</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Dataset load</source>
        <translation>Carregamento de dataset</translation>
    </message>
    <message>
        <source>Emulated training</source>
        <translation>Treinamento emulado</translation>
    </message>
    <message>
        <source>How long does a checkpoint take?</source>
        <translation>Quanto tempo leva um checkpoint?</translation>
    </message>
    <message>
        <source>How fast does my own dataset load?</source>
        <translation>Em quanto tempo meu dataset carrega?</translation>
    </message>
    <message>
        <source>Reads a folder of yours from the drive, and changes nothing.</source>
        <translation>Lê uma pasta sua direto da unidade, sem alterar nada.</translation>
    </message>
    <message>
        <source>Large shards</source>
        <translation>Shards grandes</translation>
    </message>
    <message>
        <source>3 MB samples</source>
        <translation>Amostras de 3 MB</translation>
    </message>
    <message>
        <source>110 kB images</source>
        <translation>Imagens de 110 kB</translation>
    </message>
    <message>
        <source>The files were dropped from RAM first, as on a first epoch.</source>
        <translation>Antes, os arquivos foram removidos da RAM, como em uma primeira época.</translation>
    </message>
    <message>
        <source>What fits in RAM now comes from there, as on a second epoch.</source>
        <translation>O que cabe na RAM agora vem de lá, como em uma segunda época.</translation>
    </message>
    <message>
        <source>Each file has to be found and opened, so the same bytes take longer in more files.</source>
        <translation>É preciso localizar e abrir cada arquivo, por isso os mesmos dados demoram mais quando estão divididos em mais arquivos.</translation>
    </message>
    <message>
        <source>The GPUs compute whenever a batch is ready. Each dip is a wait for the drive.</source>
        <translation>As GPUs calculam sempre que há um lote pronto. Cada queda é uma espera pela unidade.</translation>
    </message>
    <message>
        <source>Training stands still until the whole checkpoint is safely on the drive.</source>
        <translation>O treinamento fica parado até que o checkpoint inteiro esteja gravado na unidade.</translation>
    </message>
    <message>
        <source>This is how long it takes to resume after a failure.</source>
        <translation>Este é o tempo que leva para retomar após uma falha.</translation>
    </message>
    <message>
        <source>Size of a checkpoint</source>
        <translation>Tamanho de um checkpoint</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Horas de GPU</translation>
    </message>
    <message>
        <source>No other drive</source>
        <translation>Nenhuma outra unidade</translation>
    </message>
    <message>
        <source>Choose the dataset&apos;s folder…</source>
        <translation>Escolher a pasta do dataset…</translation>
    </message>
    <message>
        <source>About the drive</source>
        <translation>Sobre a unidade</translation>
    </message>
    <message>
        <source>About AI work</source>
        <translation>Sobre o trabalho com IA</translation>
    </message>
    <message>
        <source>%1 (%2 weights)</source>
        <translation>%1 (pesos de %2)</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>Minha GPU</translation>
    </message>
    <message>
        <source>A known workload</source>
        <translation>Uma carga conhecida</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Tamanho da amostra</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>Número de GPUs</translation>
    </message>
    <message>
        <source>%1: this field needs a value.</source>
        <translation>%1: este campo precisa de um valor.</translation>
    </message>
    <message>
        <source>The size of the dataset (default 100GB), or 8B or 70B for a model&apos;s weights</source>
        <translation>O tamanho do dataset (padrão: 100GB), ou 8B ou 70B para os pesos de um modelo</translation>
    </message>
    <message>
        <source>Load it a second time, from RAM as far as it fits</source>
        <translation>Carrega uma segunda vez, da RAM até onde couber</translation>
    </message>
    <message>
        <source>Read a sample for this long, and estimate the whole</source>
        <translation>Lê uma amostra por este tempo e estima o total</translation>
    </message>
    <message>
        <source>The time between checkpoints (default 30min)</source>
        <translation>O tempo entre checkpoints (padrão: 30min)</translation>
    </message>
    <message>
        <source>Estimate GPU utilisation, cost and wear for a drive</source>
        <translation>Estima o uso da GPU, o custo e o desgaste para uma unidade</translation>
    </message>
    <message>
        <source>A read speed to plan with, such as 560MB/s</source>
        <translation>Uma velocidade de leitura para o planejamento, como 560MB/s</translation>
    </message>
    <message>
        <source>For your own GPU: the size of one sample</source>
        <translation>Para sua própria GPU: o tamanho de uma amostra</translation>
    </message>
    <message>
        <source>For your own GPU: the samples that one takes each second</source>
        <translation>Para sua própria GPU: as amostras que cada uma consome por segundo</translation>
    </message>
    <message>
        <source>The number of GPUs (default 1)</source>
        <translation>O número de GPUs (padrão: 1)</translation>
    </message>
    <message>
        <source>Give either --workload and --accelerator, or --sample-size and --samples-per-second.</source>
        <translation>Informe --workload e --accelerator, ou --sample-size e --samples-per-second.</translation>
    </message>
    <message>
        <source>The size of a checkpoint, or a model: 8B (default), 70B or 405B</source>
        <translation>O tamanho de um checkpoint, ou um modelo: 8B (padrão), 70B ou 405B</translation>
    </message>
    <message>
        <source>How long to train (default 20)</source>
        <translation>Por quanto tempo treinar (padrão: 20)</translation>
    </message>
    <message>
        <source>Simulation, from published figures for empty drives.</source>
        <translation>Simulação com valores publicados de unidades vazias.</translation>
    </message>
    <message>
        <source>Your drive</source>
        <translation>Sua unidade</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>A peak is not a promise</source>
        <translation>Pico não é promessa</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Quente</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Morno</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Frio</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Dataset</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Arquivo morto</translation>
    </message>
    <message>
        <source>Checkpoints need endurance, the dataset needs read speed, and the archive needs only a low price.</source>
        <translation>Os checkpoints precisam de durabilidade; o dataset, de velocidade de leitura; e o arquivo histórico, só de preço baixo.</translation>
    </message>
    <message>
        <source>Live test</source>
        <translation>Teste ao vivo</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>A corrida</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Raias</translation>
    </message>
    <message>
        <source>System memory</source>
        <translation>Memória do sistema</translation>
    </message>
    <message>
        <source>The CPU copies</source>
        <translation>A CPU copia</translation>
    </message>
    <message>
        <source>The memory bus</source>
        <translation>Barramento de memória</translation>
    </message>
    <message>
        <source>The GPU&apos;s link</source>
        <translation>Link da GPU</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Rota</translation>
    </message>
    <message>
        <source>Bounce buffer</source>
        <translation>Buffer intermediário</translation>
    </message>
    <message>
        <source>Data needed</source>
        <translation>Dados necessários</translation>
    </message>
    <message>
        <source>Everyone waits</source>
        <translation>Todos esperam</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Sem atraso</translation>
    </message>
    <message>
        <source>Steps held up so far: %1 of %2</source>
        <translation>Passos atrasados até agora: %1 de %2</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Processos</translation>
    </message>
    <message>
        <source>Steps held up</source>
        <translation>Passos atrasados</translation>
    </message>
    <message>
        <source>The slowest read sets the pace</source>
        <translation>A leitura mais lenta dita o ritmo</translation>
    </message>
    <message>
        <source>Slow reads</source>
        <translation>Leituras lentas</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Apagada</translation>
    </message>
    <message>
        <source>Written by the host</source>
        <translation>Gravada pelo host</translation>
    </message>
    <message>
        <source>Moved by the drive</source>
        <translation>Movida pela unidade</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Obsoleta</translation>
    </message>
    <message>
        <source>Write amplification</source>
        <translation>Amplificação de gravação</translation>
    </message>
    <message>
        <source>How full</source>
        <translation>Ocupação</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Gravação</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Sequencial</translation>
    </message>
    <message>
        <source>Simulation of 40 erase blocks of 16 pages, with greedy garbage collection.</source>
        <translation>Simulação de 40 blocos de apagamento de 16 páginas, com coleta de lixo por algoritmo guloso.</translation>
    </message>
    <message>
        <source>Sixteen years</source>
        <translation>Dezesseis anos</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Add a live lane</source>
        <translation>Adicionar raia ao vivo</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Apresentação</translation>
    </message>
    <message>
        <source>T live test</source>
        <translation>T teste ao vivo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Apresentar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Open the lessons in presentation mode</source>
        <translation>Abre as lições no modo de apresentação</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fontes</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licença</translation>
    </message>
    <message>
        <source>Teach, or write a report</source>
        <translation>Dar uma aula ou escrever um relatório</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir para uma página</translation>
    </message>
    <message>
        <source>Present this view, or the lessons</source>
        <translation>Apresentar esta visualização ou as lições</translation>
    </message>
    <message>
        <source>Import the report on the clipboard</source>
        <translation>Importar o relatório da área de transferência</translation>
    </message>
    <message>
        <source>Stop the running test</source>
        <translation>Parar o teste em andamento</translation>
    </message>
    <message>
        <source>Caudal is free software, with no warranty. You may share and change it under the GNU General Public License, version 3 or later. It needs no administrator rights and sends nothing over the network. Its Spanish and Portuguese were written by an AI model.</source>
        <translation>O Caudal é software livre, sem garantia. Você pode compartilhá-lo e modificá-lo nos termos da Licença Pública Geral GNU, versão 3 ou posterior. Ele não precisa de permissões de administrador e não envia nada pela rede. Os textos em espanhol e português foram escritos por um modelo de IA.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>Sinopse</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>A RATE is a SIZE and /s. A DURATION is 90s, 30min or 2h. A FILE is a saved run, a report that can be imported, or catalogue:ID.</source>
        <translation>RATE é um SIZE seguido de /s. DURATION é 90s, 30min ou 2h. FILE é um resultado salvo, um relatório que possa ser importado ou catalogue:ID.</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>Status de saída</translation>
    </message>
    <message>
        <source>The window&apos;s settings</source>
        <translation>As configurações da janela</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>O manual</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Veja também</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of training</comment>
        <translation>Passo</translation>
    </message>
    <message>
        <source>%1 slows down in a long write</source>
        <translation>%1 perde velocidade em uma gravação longa</translation>
    </message>
    <message>
        <source>physically impossible</source>
        <translation>fisicamente impossível</translation>
    </message>
    <message>
        <source>This figure cannot be the drive&apos;s own</source>
        <translation>Este valor não pode ser da unidade</translation>
    </message>
    <message>
        <source>It is faster than the report&apos;s own latency or its stated drive allows, so it came from a cache or was edited. It is kept out of load times and verdicts.</source>
        <translation>Ele supera o que a latência do próprio relatório ou a unidade indicada permitem, então veio de um cache ou foi editado. Não é usado nos tempos de carregamento nem nos vereditos.</translation>
    </message>
    <message>
        <source>A newer Caudal marked this run “%1”</source>
        <translation>Uma versão mais recente do Caudal marcou este resultado como “%1”</translation>
    </message>
    <message>
        <source>This version does not know that mark, and keeps it as it is. Update Caudal to see what it means.</source>
        <translation>Esta versão não conhece essa marca e a mantém como está. Atualize o Caudal para ver o que ela significa.</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8</source>
        <translation>o nome não é UTF-8 válido</translation>
    </message>
    <message>
        <source>“%1” looks like a language model, and Caudal knows only these: %2. Give its size instead, such as 26GB.</source>
        <translation>“%1” parece um modelo de linguagem, e o Caudal só conhece estes: %2. Informe o tamanho dele, por exemplo 26GB.</translation>
    </message>
    <message>
        <source>--gpu-price is in %1 and --kwh-price is in %2. Caudal does not convert currencies, so give both in the same one.</source>
        <translation>--gpu-price está em %1 e --kwh-price está em %2. O Caudal não converte moedas, então informe os dois na mesma moeda.</translation>
    </message>
    <message>
        <source>Use the whole report, as its program saved it.</source>
        <translation>Use o relatório completo, como o programa o salvou.</translation>
    </message>
    <message>
        <source>in run %1, %2</source>
        <translation>no resultado %1, %2</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>Importe-o em partes.</translation>
    </message>
    <message>
        <source>dd&apos;s result at line %1 does not say whether it read or wrote</source>
        <translation>o resultado do dd na linha %1 não informa se ele leu ou gravou</translation>
    </message>
    <message>
        <source>Include the dd command above it.</source>
        <translation>Inclua o comando dd que o precede.</translation>
    </message>
    <message>
        <source>the dd command above line %1 does not time one drive alone</source>
        <translation>o comando dd antes da linha %1 não mede uma única unidade</translation>
    </message>
    <message>
        <source>Write with if=/dev/zero, or read with of=/dev/null.</source>
        <translation>Grave com if=/dev/zero ou leia com of=/dev/null.</translation>
    </message>
    <message>
        <source>every row of the report at line %1 is zero</source>
        <translation>todos os valores do relatório da linha %1 são zero</translation>
    </message>
    <message>
        <source>Run the test, and copy the result when it has finished.</source>
        <translation>Execute o teste e copie o resultado quando ele terminar.</translation>
    </message>
    <message>
        <source>the row at line %1 does not say whether it is a read or a write</source>
        <translation>a linha %1 não informa se é de leitura ou de gravação</translation>
    </message>
    <message>
        <source>Include the [Read] and [Write] headings.</source>
        <translation>Inclua os cabeçalhos [Read] e [Write].</translation>
    </message>
    <message>
        <source>the columns of results do not line up at line %1</source>
        <translation>as colunas de resultados não coincidem na linha %1</translation>
    </message>
    <message>
        <source>Paste each report on its own.</source>
        <translation>Cole cada relatório separadamente.</translation>
    </message>
    <message>
        <source>it is DiskSpd&apos;s XML output</source>
        <translation>é a saída XML do DiskSpd</translation>
    </message>
    <message>
        <source>Run DiskSpd without -Rxml.</source>
        <translation>Execute o DiskSpd sem -Rxml.</translation>
    </message>
    <message>
        <source>its fio jobs ended with an error</source>
        <translation>os jobs do fio terminaram com erro</translation>
    </message>
    <message>
        <source>none of its fio jobs read or wrote any data</source>
        <translation>nenhum dos jobs do fio leu ou gravou dados</translation>
    </message>
    <message>
        <source>Caudal imports reads and writes, but not trims.</source>
        <translation>O Caudal importa leituras e gravações, mas não operações TRIM.</translation>
    </message>
    <message>
        <source>line %1 is only fio&apos;s summary, which does not say what was tested</source>
        <translation>a linha %1 é apenas o resumo do fio, que não informa o que foi testado</translation>
    </message>
    <message>
        <source>Include the lines above it, from the one with “groupid”.</source>
        <translation>Inclua as linhas anteriores, a partir da que contém “groupid”.</translation>
    </message>
    <message>
        <source>hdparm&apos;s cached reads measure the memory and not the drive</source>
        <translation>as leituras em cache do hdparm medem a memória, e não a unidade</translation>
    </message>
    <message>
        <source>Run hdparm with -t, and paste the line with “disk reads”.</source>
        <translation>Execute o hdparm com -t e cole a linha que contém “disk reads”.</translation>
    </message>
    <message>
        <source>Use the report as its program saved it.</source>
        <translation>Use o relatório como o programa o salvou.</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2.</source>
        <translation>Não é possível importar %1: %2.</translation>
    </message>
    <message>
        <source>Part of %1 was left out: %2.</source>
        <translation>Uma parte de %1 foi ignorada: %2.</translation>
    </message>
    <message>
        <source>Where a setting was missing or did not fit the figures, the block size was worked out from the figures, and the pattern from the job&apos;s name or the block size. Check them against the command or the job file.</source>
        <translation>Quando um parâmetro faltava ou não condizia com os valores, o tamanho do bloco foi deduzido deles, e o padrão de acesso, do nome do job ou do tamanho do bloco. Confira-os com o comando ou o arquivo do job.</translation>
    </message>
    <message>
        <source>This report does not say whether it bypassed the cache</source>
        <translation>Este relatório não informa se o cache foi evitado</translation>
    </message>
    <message>
        <source>If it did not, the figures may be those of RAM. Paste the command together with its output, or use fio&apos;s --output-format=json.</source>
        <translation>Se não foi, os valores podem ser os da RAM. Cole o comando junto com a saída, ou use --output-format=json no fio.</translation>
    </message>
    <message>
        <source>Part of this report is missing</source>
        <translation>Falta uma parte deste relatório</translation>
    </message>
    <message>
        <source>The rows that are there were imported. Paste the whole report to get the rest.</source>
        <translation>As linhas presentes foram importadas. Cole o relatório completo para obter as demais.</translation>
    </message>
    <message>
        <source>The data for this test came from the system&apos;s random generator</source>
        <translation>Os dados deste teste vieram do gerador aleatório do sistema</translation>
    </message>
    <message>
        <source>It supports %1, but its data passes through %2 on the way to the processor.</source>
        <translation>Ela suporta %1, mas os dados passam por %2 a caminho do processador.</translation>
    </message>
    <message>
        <source>The chipset&apos;s link is holding this drive back</source>
        <translation>O link do chipset está limitando esta unidade</translation>
    </message>
    <message>
        <source>A slot that is wired directly to the processor avoids that link.</source>
        <translation>Um slot ligado diretamente ao processador evita esse link.</translation>
    </message>
    <message>
        <source>A PCIe switch is holding this drive back</source>
        <translation>Um switch PCIe está limitando esta unidade</translation>
    </message>
    <message>
        <source>The Thunderbolt or USB4 connection is holding this drive back</source>
        <translation>A conexão Thunderbolt ou USB4 está limitando esta unidade</translation>
    </message>
    <message>
        <source>It can reach its full speed in a slot inside the computer.</source>
        <translation>Ela pode atingir a velocidade máxima em um slot interno do computador.</translation>
    </message>
    <message>
        <source>The controller&apos;s PCIe link is holding this drive back</source>
        <translation>O link PCIe da controladora está limitando esta unidade</translation>
    </message>
    <message>
        <source>Try a port on another controller.</source>
        <translation>Experimente uma porta de outra controladora.</translation>
    </message>
    <message>
        <source>A USB hub is holding this drive back</source>
        <translation>Um hub USB está limitando esta unidade</translation>
    </message>
    <message>
        <source>Plug it directly into the computer.</source>
        <translation>Conecte-a diretamente ao computador.</translation>
    </message>
    <message>
        <source>USB hub</source>
        <translation>Hub USB</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controladora</translation>
    </message>
    <message>
        <source>PCIe switch</source>
        <translation>Switch PCIe</translation>
    </message>
    <message>
        <source>Chipset</source>
        <translation>Chipset</translation>
    </message>
    <message>
        <source>Enclosure or dock</source>
        <translation>Case ou dock</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processador</translation>
    </message>
    <message>
        <source>It uses %1 of %2, whose ceiling is %3, and the protocol takes most of the rest. Only a faster link would bring much more.</source>
        <translation>Ela usa %1 de %2, cujo limite é de %3, e o protocolo consome quase todo o restante. Só um link mais rápido traria um ganho significativo.</translation>
    </message>
    <message>
        <source>It read at %1, where its datasheet and its link allow %2.</source>
        <translation>Ela leu a %1, embora a ficha técnica e o link permitam %2.</translation>
    </message>
    <message>
        <source>It read at %1, where drives of its kind usually exceed %2 on this link.</source>
        <translation>Ela leu a %1, embora unidades desse tipo costumem passar de %2 neste link.</translation>
    </message>
    <message>
        <source>This drive reads more slowly than expected</source>
        <translation>Esta unidade lê mais devagar do que o esperado</translation>
    </message>
    <message>
        <source>The test file had btrfs checksums and compression off</source>
        <translation>O arquivo de teste estava com as somas de verificação e a compressão do btrfs desativadas</translation>
    </message>
    <message>
        <source>Caudal turns them off, along with copy-on-write, to measure the drive itself. Your own files normally use them, so their speed can differ.</source>
        <translation>O Caudal as desativa, junto com a cópia na gravação, para medir a própria unidade. Seus arquivos normalmente as usam, então a velocidade deles pode ser diferente.</translation>
    </message>
    <message>
        <source>Encryption is a possible cause, because the processor has to decrypt all that is read from this volume.</source>
        <translation>A criptografia é uma causa possível, porque o processador precisa descriptografar tudo o que é lido deste volume.</translation>
    </message>
    <message>
        <source>Battery power is a possible cause: plug the computer in and test again.</source>
        <translation>O uso da bateria é uma causa possível: ligue o computador na tomada e repita o teste.</translation>
    </message>
    <message>
        <source>The power-saving profile is a possible cause: choose the balanced or performance profile and test again.</source>
        <translation>O perfil de economia de energia é uma causa possível: escolha o perfil equilibrado ou o de desempenho e repita o teste.</translation>
    </message>
    <message>
        <source>ZFS bypasses its cache only from version 2.3, with direct I/O turned on, so the test will write to the drive but cannot measure its reads. Test a volume with ext4 or XFS if the drive has one.</source>
        <translation>O ZFS só ignora o cache a partir da versão 2.3 e com a E/S direta ativada, então o teste vai gravar na unidade, mas não poderá medir a leitura. Teste um volume com ext4 ou XFS, se a unidade tiver um.</translation>
    </message>
    <message>
        <source>This volume is mounted through a FUSE driver, such as ntfs-3g, whose cache cannot be bypassed, so the test will write to the drive but cannot measure its reads. Mount it with the kernel&apos;s own driver (ntfs3 or exfat), or test another volume on the same drive.</source>
        <translation>Este volume está montado com um driver FUSE, como o ntfs-3g, cujo cache não pode ser ignorado, então o teste vai gravar na unidade, mas não poderá medir a leitura. Monte-o com o driver do próprio kernel (ntfs3 ou exfat) ou teste outro volume da mesma unidade.</translation>
    </message>
    <message>
        <source>Reads on this volume will come from RAM</source>
        <translation>As leituras deste volume virão da RAM</translation>
    </message>
    <message>
        <source>The test starts in %1. Press Ctrl+C to cancel it.</source>
        <translation>O teste começa em %1. Pressione Ctrl+C para cancelá-lo.</translation>
    </message>
    <message>
        <source>%1 is btrfs on a zoned drive, where large writes can crash some Linux kernels, so Caudal does not write there. Run a read-only test on a large file that is already on it.</source>
        <translation>%1 usa btrfs em uma unidade com zonas, onde gravações grandes podem travar alguns kernels do Linux, por isso o Caudal não grava ali. Faça um teste somente de leitura com um arquivo grande que já esteja nela.</translation>
    </message>
    <message>
        <source>%1 is still finishing the work of a test that was stopped. Leave it plugged in, and try again in a minute.</source>
        <translation>%1 ainda está concluindo o trabalho de um teste que foi interrompido. Deixe a unidade conectada e tente novamente em um minuto.</translation>
    </message>
    <message>
        <source>test was paused</source>
        <translation>teste pausado</translation>
    </message>
    <message>
        <source>The test was paused</source>
        <translation>O teste ficou pausado</translation>
    </message>
    <message>
        <source>The computer was suspended, or Caudal was stopped, in a step that could not be repeated. Its figure may be far off. Test again, and keep the computer awake.</source>
        <translation>O computador foi suspenso, ou o Caudal foi parado, durante uma etapa que não pôde ser repetida. O resultado dela pode estar muito longe do real. Repita o teste sem deixar o computador suspender.</translation>
    </message>
    <message>
        <source>Random reads covered only a small part of this hard disk</source>
        <translation>As leituras aleatórias cobriram só uma pequena parte deste HD</translation>
    </message>
    <message>
        <source>Its heads had less far to move than in real use. Small files that are spread over the whole disk can take up to twice as long as these figures and their predictions say.</source>
        <translation>As cabeças percorreram distâncias menores do que no uso real. Arquivos pequenos espalhados pelo disco inteiro podem levar até o dobro do tempo que estes valores e suas previsões indicam.</translation>
    </message>
    <message>
        <source>limited by one CPU core</source>
        <translation>limitado por um núcleo da CPU</translation>
    </message>
    <message>
        <source>%1 before the final flush</source>
        <translation>%1 antes do esvaziamento final do cache</translation>
    </message>
    <message>
        <source>Some of these files are sparse or compressed</source>
        <translation>Alguns destes arquivos são esparsos ou estão comprimidos</translation>
    </message>
    <message>
        <source>The drive had less to deliver than the files hold, so they can load faster than it reads.</source>
        <translation>A unidade precisou entregar menos dados do que os arquivos contêm, por isso o carregamento pode superar a velocidade de leitura dela.</translation>
    </message>
    <message>
        <source>A sparse or compressed file has the same effect: if this is one, choose another.</source>
        <translation>Um arquivo esparso ou comprimido tem o mesmo efeito: se for o caso, escolha outro.</translation>
    </message>
    <message>
        <source>The final flush lowered a write speed from %1 to %2</source>
        <translation>O esvaziamento final do cache reduziu uma velocidade de gravação de %1 para %2</translation>
    </message>
    <message>
        <source>A cache took the data at the higher speed, and storing it safely then took another %1. Caudal counts that time, which many other tools leave out.</source>
        <translation>Um cache recebeu os dados na velocidade mais alta, e armazená-los com segurança levou mais %1. O Caudal conta esse tempo, que muitas outras ferramentas omitem.</translation>
    </message>
    <message>
        <source>This test may have measured RAM</source>
        <translation>Este teste pode ter medido a RAM</translation>
    </message>
    <message>
        <source>It did not bypass the system&apos;s cache, which may have served it. The figure is kept out of load times and verdicts. Run it again with direct I/O: direct=1 in fio, iflag=direct or oflag=direct in dd, or -Sh in DiskSpd.</source>
        <translation>Ele não evitou o cache do sistema, que pode tê-lo atendido. O valor não é usado nos tempos de carregamento nem nos vereditos. Repita-o com E/S direta: direct=1 no fio, iflag=direct ou oflag=direct no dd, ou -Sh no DiskSpd.</translation>
    </message>
    <message>
        <source>Sequential read is the speed of reading one large file from start to end, as when a video or a model loads.</source>
        <translation>A leitura sequencial é a velocidade ao ler um arquivo grande do início ao fim, como ao carregar um vídeo ou um modelo.</translation>
    </message>
    <message>
        <source>Sequential write is the speed of saving one large file, as in a copy or a backup.</source>
        <translation>A gravação sequencial é a velocidade ao salvar um arquivo grande, como em uma cópia ou um backup.</translation>
    </message>
    <message>
        <source>Random read is how many small, scattered reads the drive completes each second, as when programs start.</source>
        <translation>A leitura aleatória indica quantas leituras pequenas e dispersas a unidade conclui por segundo, como ao abrir programas.</translation>
    </message>
    <message>
        <source>Random write is how many small, scattered writes the drive completes each second, as when software is installed.</source>
        <translation>A gravação aleatória indica quantas gravações pequenas e dispersas a unidade conclui por segundo, como ao instalar programas.</translation>
    </message>
    <message>
        <source>Latency is how long the drive takes to answer one request, so lower is better.</source>
        <translation>A latência é o tempo que a unidade leva para responder a uma solicitação, então menor é melhor.</translation>
    </message>
    <message>
        <source>IOPS is the number of reads or writes that the drive completes each second.</source>
        <translation>IOPS é o número de leituras ou gravações que a unidade conclui por segundo.</translation>
    </message>
    <message>
        <source>Queue depth is the number of requests that the drive is given at the same time.</source>
        <translation>A profundidade da fila é o número de solicitações que a unidade recebe ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Block size is the amount of data in each request.</source>
        <translation>O tamanho do bloco é a quantidade de dados em cada solicitação.</translation>
    </message>
    <message>
        <source>Threads send requests in parallel, each with a queue of its own.</source>
        <translation>As threads enviam solicitações em paralelo, cada uma com sua própria fila.</translation>
    </message>
    <message>
        <source>In SEQ1M Q8T1, SEQ means sequential and RND random; then come the block size, the queue depth (Q) and the threads (T).</source>
        <translation>Em SEQ1M Q8T1, SEQ significa sequencial e RND aleatório; depois vêm o tamanho do bloco, a profundidade da fila (Q) e as threads (T).</translation>
    </message>
    <message>
        <source>A percentile is the time within which that share of the requests was answered.</source>
        <translation>Um percentil é o tempo dentro do qual aquela parcela das solicitações foi respondida.</translation>
    </message>
    <message>
        <source>The link ceiling is the most data that the connection between the drive and the computer can carry.</source>
        <translation>O limite do link é o máximo de dados que a conexão entre a unidade e o computador consegue transportar.</translation>
    </message>
    <message>
        <source>The write cache is a fast area of an SSD that takes new data first; writing slows down once it is full.</source>
        <translation>O cache de gravação é uma área rápida do SSD que recebe primeiro os dados novos; quando ele enche, a gravação fica mais lenta.</translation>
    </message>
    <message>
        <source>A checkpoint is a saved copy of a model&apos;s state, from which training can resume after a failure.</source>
        <translation>Um checkpoint é uma cópia salva do estado de um modelo, a partir da qual o treinamento é retomado após uma falha.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>An epoch is one pass of training over the whole dataset.</source>
        <translation>Uma época é uma passagem de treinamento por todo o dataset.</translation>
    </message>
    <message>
        <source>GPU utilisation is the share of the time that the GPU computes instead of waiting for data.</source>
        <translation>O uso da GPU é a parcela do tempo em que a GPU calcula em vez de esperar por dados.</translation>
    </message>
    <message>
        <source>I/O pressure is the share of the time in which at least one program is stopped, waiting for storage.</source>
        <translation>A pressão de E/S é a parcela do tempo em que pelo menos um programa fica parado esperando o armazenamento.</translation>
    </message>
    <message>
        <source>Settings</source>
        <comment>of the program</comment>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Show folder</source>
        <translation>Mostrar pasta</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Tudo certo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>Executar “%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n more note(s)</source>
        <translation>
            <numerusform>Mais %n nota</numerusform>
            <numerusform>Mais %n notas</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>group of pages</comment>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Run a test</source>
        <translation>Fazer um teste</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Explore</source>
        <comment>group of pages</comment>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Decide</source>
        <comment>group of pages</comment>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meu trabalho</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message numerus="yes">
        <source>Put %n result(s) in a group</source>
        <translation>
            <numerusform>Colocar %n resultado em um grupo</numerusform>
            <numerusform>Colocar %n resultados em um grupo</numerusform>
        </translation>
    </message>
    <message>
        <source>A group, such as a class, can be added to a chart with one click. Leave the name empty to take the results out of their group.</source>
        <translation>Um grupo, como uma turma, pode ser adicionado a um gráfico com um clique. Deixe o nome vazio para tirar os resultados do grupo.</translation>
    </message>
    <message>
        <source>Class 2B</source>
        <translation>Turma 2B</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nome do grupo</translation>
    </message>
    <message>
        <source>From your results…</source>
        <translation>Dos seus resultados…</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>Comparar estas unidades</translation>
    </message>
    <message>
        <source>Which drives do you want to compare?</source>
        <translation>Quais unidades você quer comparar?</translation>
    </message>
    <message>
        <source>Your tests, and the reports that you drop or paste here. They stay on this computer.</source>
        <translation>Aqui ficam seus testes e os relatórios que você arrastar ou colar. Nada sai deste computador.</translation>
    </message>
    <message>
        <source>Your results will be kept here</source>
        <translation>Seus resultados ficarão guardados aqui</translation>
    </message>
    <message>
        <source>Test a drive, or drop a report from another program on this window, such as CrystalDiskMark, KDiskMark or fio.</source>
        <translation>Teste uma unidade ou arraste para esta janela o relatório de outro programa, como CrystalDiskMark, KDiskMark ou fio.</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Agrupar…</translation>
    </message>
    <message>
        <source>AI training</source>
        <translation>Treinamento de IA</translation>
    </message>
    <message>
        <source>The estimate is modelled on MLPerf Storage. The prices are guesses until you change them.</source>
        <translation>A estimativa se baseia no MLPerf Storage. Os preços são suposições até que você os altere.</translation>
    </message>
    <message>
        <source>You chose %1 results, and a comparison holds at most %2. Search or sort the list, and choose fewer.</source>
        <translation>Você escolheu %1 resultados, e uma comparação aceita no máximo %2. Pesquise ou ordene a lista e escolha menos.</translation>
    </message>
    <message>
        <source>A write that reached its limit in a short burst has a wider margin of error.</source>
        <translation>Uma gravação que atingiu o limite em uma rajada curta tem uma margem de erro maior.</translation>
    </message>
    <message>
        <source>The processor limited the second drive, which may be faster than shown.</source>
        <translation>O processador limitou a segunda unidade, que pode ser mais rápida do que o mostrado.</translation>
    </message>
    <message>
        <source>The drive reads and writes at the same time, as when you work during a copy.</source>
        <translation>A unidade lê e grava ao mesmo tempo, como quando você trabalha durante uma cópia.</translation>
    </message>
    <message>
        <source>This sets how quickly programs start and databases are searched.</source>
        <translation>Disso depende a rapidez com que os programas abrem e os bancos de dados são consultados.</translation>
    </message>
    <message>
        <source>This sets how quickly software installs and databases are updated.</source>
        <translation>Disso depende a rapidez com que os programas são instalados e os bancos de dados são atualizados.</translation>
    </message>
    <message>
        <source>reached the write limit</source>
        <translation>atingiu o limite de gravação</translation>
    </message>
    <message>
        <source>It varied so much that the average is only a rough guide. Test again when the computer is idle.</source>
        <translation>Ela variou tanto que a média é só uma referência. Repita o teste quando o computador estiver ocioso.</translation>
    </message>
    <message>
        <source>Read latency</source>
        <translation>Latência de leitura</translation>
    </message>
    <message>
        <source>Read latency during writes</source>
        <translation>Latência de leitura ao gravar</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todas as etapas</translation>
    </message>
    <message>
        <source>queue depth reached %1</source>
        <translation>a profundidade da fila chegou a %1</translation>
    </message>
    <message>
        <source>The read speed was not the drive&apos;s own</source>
        <translation>A velocidade de leitura não reflete a da unidade</translation>
    </message>
    <message>
        <source>%1% of requests took under %2</source>
        <translation>%1% das solicitações levaram menos de %2</translation>
    </message>
    <message>
        <source>%1% of reads took under %2</source>
        <translation>%1% das leituras levaram menos de %2</translation>
    </message>
    <message>
        <source>Checkpoint write</source>
        <translation>Gravação do checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint read</source>
        <translation>Leitura do checkpoint</translation>
    </message>
    <message>
        <source>Time to write %1</source>
        <translation>Tempo para gravar %1</translation>
    </message>
    <message>
        <source>Time to read it back</source>
        <translation>Tempo para lê-lo de volta</translation>
    </message>
    <message>
        <source>Write speed at first</source>
        <translation>Velocidade de gravação inicial</translation>
    </message>
    <message>
        <source>Write speed at the end</source>
        <translation>Velocidade de gravação final</translation>
    </message>
    <message>
        <source>Checkpoint test</source>
        <translation>Teste de checkpoint</translation>
    </message>
    <message>
        <source>Saves a file the size of a model&apos;s checkpoint, waits until it is safely on the drive, and reads it back.</source>
        <translation>Salva um arquivo do tamanho do checkpoint de um modelo, espera a gravação terminar e o lê de volta.</translation>
    </message>
    <message>
        <source>How does it do with my own settings?</source>
        <translation>Como ela se sai com os meus parâmetros?</translation>
    </message>
    <message>
        <source>Runs one access pattern with the settings that you choose.</source>
        <translation>Executa um padrão de acesso com os parâmetros que você escolher.</translation>
    </message>
    <message>
        <source>%1: time to load %2</source>
        <translation>%1: tempo de carregamento de %2</translation>
    </message>
    <message>
        <source>Files per second</source>
        <translation>Arquivos por segundo</translation>
    </message>
    <message>
        <source>File size test</source>
        <translation>Teste de tamanhos de arquivo</translation>
    </message>
    <message>
        <source>The files were read from the drive, and the time to list them is included</source>
        <translation>Os arquivos foram lidos da unidade, e o tempo para listá-los está incluído</translation>
    </message>
    <message>
        <source>How much slower are small files?</source>
        <translation>Quanto mais lentos são os arquivos pequenos?</translation>
    </message>
    <message>
        <source>Creates three datasets, of large shards, 3 MB samples and 110 kB images, and times how fast each one loads.</source>
        <translation>Cria três datasets (shards grandes, amostras de 3 MB e imagens de 110 kB) e mede quanto tempo cada um leva para carregar.</translation>
    </message>
    <message>
        <source>Sequential, one at a time</source>
        <translation>Sequencial, uma por vez</translation>
    </message>
    <message numerus="yes">
        <source>Sequential, %n at once</source>
        <translation>
            <numerusform>Sequencial, %n por vez</numerusform>
            <numerusform>Sequencial, %n por vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Random, one at a time</source>
        <translation>Aleatória, uma por vez</translation>
    </message>
    <message numerus="yes">
        <source>Random, %n at once</source>
        <translation>
            <numerusform>Aleatória, %n por vez</numerusform>
            <numerusform>Aleatória, %n por vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Sequential reads reach %1, and single random reads %2</source>
        <translation>A leitura sequencial atinge %1, e a aleatória sem fila, %2</translation>
    </message>
    <message>
        <source>%1% of reads took under %2 when idle, and under %3 during writes</source>
        <translation>%1% das leituras levaram menos de %2 com a unidade ociosa, e menos de %3 durante as gravações</translation>
    </message>
    <message>
        <source>The drive got one small read at a time. A line ends where there are too few samples</source>
        <translation>A unidade recebeu uma leitura pequena por vez. Cada linha termina onde faltam amostras</translation>
    </message>
    <message>
        <source>The drive gets one small request at a time, which shows how responsive it feels.</source>
        <translation>A unidade recebe uma solicitação pequena por vez, o que mostra a rapidez com que ela responde.</translation>
    </message>
    <message>
        <source>This is how long a program waits for a read while a large copy is under way.</source>
        <translation>É o tempo que um programa espera por uma leitura durante uma cópia grande.</translation>
    </message>
    <message>
        <source>Measures how long the slowest reads take, first on an idle drive and then during heavy writes.</source>
        <translation>Mede quanto demoram as leituras mais lentas, primeiro com a unidade ociosa e depois durante gravações intensas.</translation>
    </message>
    <message>
        <source>Load from the drive</source>
        <translation>Carregamento a partir da unidade</translation>
    </message>
    <message>
        <source>Listing the files counts towards the load time, but clearing them from RAM does not.</source>
        <translation>Listar os arquivos conta no tempo de carregamento, mas tirá-los da RAM não.</translation>
    </message>
    <message>
        <source>Second load</source>
        <translation>Segundo carregamento</translation>
    </message>
    <message>
        <source>No earlier test to estimate from</source>
        <translation>Não há testes anteriores para estimar</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Tempo previsto</translation>
    </message>
    <message>
        <source>Caudal can predict load times once the drive is tested</source>
        <translation>O Caudal poderá prever os tempos de carregamento depois que a unidade for testada</translation>
    </message>
    <message>
        <source>Run “%1”, and the next load will be shown beside its prediction.</source>
        <translation>Execute “%1” e o próximo carregamento será exibido ao lado da previsão.</translation>
    </message>
    <message>
        <source>The data came from the drive, but the file list may have come from RAM</source>
        <translation>Os dados vieram da unidade, mas a lista de arquivos pode ter vindo da RAM</translation>
    </message>
    <message>
        <source>The most common file size is %1</source>
        <translation>O tamanho de arquivo mais comum é %1</translation>
    </message>
    <message>
        <source>Standard test (NVMe)</source>
        <translation>Teste padrão (NVMe)</translation>
    </message>
    <message>
        <source>Runs CrystalDiskMark&apos;s tests with its settings for NVMe drives, which use deeper queues and more threads.</source>
        <translation>Executa os testes do CrystalDiskMark com os parâmetros para unidades NVMe, que usam filas mais profundas e mais threads.</translation>
    </message>
    <message>
        <source>Measures sequential speed, random speed and latency. If you are not sure which test you need, start here.</source>
        <translation>Mede a velocidade sequencial, a aleatória e a latência. Se não souber de qual teste precisa, comece por este.</translation>
    </message>
    <message>
        <source>Runs CrystalDiskMark&apos;s default read, write and mixed tests, which most reviews quote.</source>
        <translation>Executa os testes padrão do CrystalDiskMark (leitura, gravação e misto), citados na maioria das análises.</translation>
    </message>
    <message>
        <source>Written before the slowdown</source>
        <translation>Gravado antes da queda</translation>
    </message>
    <message>
        <source>Written with no slowdown</source>
        <translation>Gravado sem queda</translation>
    </message>
    <message>
        <source>Its write cache filled after %1, and the speed fell to %2.</source>
        <translation>O cache de gravação encheu após %1, e a velocidade caiu para %2.</translation>
    </message>
    <message>
        <source>It got too hot after %1, and the speed fell to %2.</source>
        <translation>Ela esquentou demais após %1, e a velocidade caiu para %2.</translation>
    </message>
    <message>
        <source>After %1, the speed fell again to %2.</source>
        <translation>Após %1, a velocidade caiu de novo, para %2.</translation>
    </message>
    <message>
        <source>It could still slow down in a larger copy. Raise the write limit to find out.</source>
        <translation>Ela ainda pode perder velocidade em uma cópia maior. Aumente o limite de gravação para conferir.</translation>
    </message>
    <message>
        <source>This drive kept its speed for all of the %1 written</source>
        <translation>Esta unidade manteve a velocidade durante os %1 gravados</translation>
    </message>
    <message>
        <source>This drive slows down in a long copy</source>
        <translation>Esta unidade perde velocidade em uma cópia longa</translation>
    </message>
    <message>
        <source>Long copy</source>
        <translation>Cópia longa</translation>
    </message>
    <message>
        <source>Writes one very large file, to see whether the drive slows down once its write cache is full.</source>
        <translation>Grava um arquivo muito grande para ver se a unidade perde velocidade quando o cache de gravação enche.</translation>
    </message>
    <message>
        <source>Saturation point: %1</source>
        <translation>Ponto de saturação: %1</translation>
    </message>
    <message>
        <source>Random reads were still gaining speed at the deepest queue</source>
        <translation>A leitura aleatória ainda ganhava velocidade com a fila mais profunda</translation>
    </message>
    <message>
        <source>Random reads gain little beyond a queue depth of %1</source>
        <translation>A leitura aleatória pouco melhora com profundidade da fila acima de %1</translation>
    </message>
    <message>
        <source>Saturation test</source>
        <translation>Teste de saturação</translation>
    </message>
    <message>
        <source>Tries larger and larger blocks and queues, to find the point at which the drive gets no faster.</source>
        <translation>Testa blocos e filas cada vez maiores para encontrar o ponto em que a unidade para de ganhar velocidade.</translation>
    </message>
    <message>
        <source>Reading at full speed</source>
        <translation>Leitura em velocidade máxima</translation>
    </message>
    <message>
        <source>GPUs that it can keep busy</source>
        <translation>GPUs que consegue manter ocupadas</translation>
    </message>
    <message>
        <source>Speed that the GPUs need</source>
        <translation>Velocidade exigida pelas GPUs</translation>
    </message>
    <message>
        <source>Speed that the drive delivers</source>
        <translation>Velocidade entregue pela unidade</translation>
    </message>
    <message>
        <source>This drive keeps up with %1: the GPU was busy %2 of the time</source>
        <translation>Esta unidade acompanha %1: a GPU ficou ocupada %2 do tempo</translation>
    </message>
    <message>
        <source>This drive cannot keep up with %1: the GPU was busy only %2 of the time</source>
        <translation>Esta unidade não acompanha %1: a GPU ficou ocupada só %2 do tempo</translation>
    </message>
    <message>
        <source>Can it keep my GPU busy?</source>
        <translation>Ela consegue manter minha GPU ocupada?</translation>
    </message>
    <message>
        <source>Reads training data from the drive at the pace of an emulated GPU, as MLPerf Storage does. No real GPU is needed.</source>
        <translation>Lê dados de treinamento da unidade no ritmo de uma GPU emulada, como faz o MLPerf Storage. Não é preciso ter uma GPU real.</translation>
    </message>
    <message>
        <source>If writes still vary, “%1” will show why.</source>
        <translation>Se a gravação continuar variando, “%1” mostrará o motivo.</translation>
    </message>
    <message>
        <source>io_uring was refused here, or not wanted. Threads do the same job with more processor time, which can lower the random figures of a very fast drive.</source>
        <translation>O io_uring não estava disponível ou não foi escolhido. As threads fazem o mesmo trabalho com mais tempo de processador, o que pode reduzir os valores de acesso aleatório de uma unidade muito rápida.</translation>
    </message>
    <message>
        <source>That year&apos;s %1 was rated to read at %2.</source>
        <translation>O %1, daquele ano, tinha leitura nominal de %2.</translation>
    </message>
    <message>
        <source>%1 matches a top SSD of %2</source>
        <translation>%1 equivale a um SSD topo de linha de %2</translation>
    </message>
    <message>
        <source>%1 is slower than a top SSD of %2</source>
        <translation>%1 não alcança um SSD topo de linha de %2</translation>
    </message>
    <message>
        <source>The time depends on the folder</source>
        <translation>O tempo depende da pasta</translation>
    </message>
    <message>
        <source>Takes up to %1</source>
        <translation>Leva até %1</translation>
    </message>
    <message>
        <source>Takes %1 to %2</source>
        <translation>Leva de %1 a %2</translation>
    </message>
    <message>
        <source>Writes nothing</source>
        <translation>Não grava nada</translation>
    </message>
    <message>
        <source>Writes at most %1</source>
        <translation>Grava no máximo %1</translation>
    </message>
    <message>
        <source>Read-only test…</source>
        <translation>Teste somente de leitura…</translation>
    </message>
    <message>
        <source>Caudal reads a large file of yours, and writes nothing to the drive.</source>
        <translation>O Caudal lê um arquivo grande seu e não grava nada na unidade.</translation>
    </message>
    <message>
        <source>Reads in the mix (%)</source>
        <translation>Leituras no teste misto (%)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Load it twice</source>
        <translation>Carregar duas vezes</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de tempo</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>Tamanho do checkpoint</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>The drive&apos;s previous name, or its model</source>
        <translation>O nome anterior da unidade, ou o modelo</translation>
    </message>
    <message>
        <source>Name of the result (optional)</source>
        <translation>Nome do resultado (opcional)</translation>
    </message>
    <message>
        <source>Write limit</source>
        <translation>Limite de gravação</translation>
    </message>
    <message>
        <source>A GPU cannot use more power while it waits than while it works.</source>
        <translation>Uma GPU não pode consumir mais em espera do que em atividade.</translation>
    </message>
    <message>
        <source>Caudal could not continue: %1. Close other programs and try again.</source>
        <translation>O Caudal não pôde continuar: %1. Feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>%1 is larger than %2, which is too large for a result file. Choose a result file.</source>
        <translation>%1 tem mais de %2, o que é demais para um arquivo de resultados. Escolha um arquivo de resultados.</translation>
    </message>
    <message>
        <source>its JSON has an error at line %1</source>
        <translation>o JSON tem um erro na linha %1</translation>
    </message>
    <message>
        <source>the value of “%1” is missing or invalid</source>
        <translation>o valor de “%1” está ausente ou não é válido</translation>
    </message>
    <message>
        <source>“%1” is not a whole number in the allowed range. Enter one such as 8.</source>
        <translation>“%1” não é um número inteiro dentro do intervalo permitido. Digite, por exemplo, 8.</translation>
    </message>
    <message>
        <source>Another copy of Caudal is using the results in %1. Try again in a moment.</source>
        <translation>Outra instância do Caudal está usando os resultados em %1. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>That result no longer exists, so the change was not saved.</source>
        <translation>Esse resultado não existe mais, por isso a alteração não foi salva.</translation>
    </message>
    <message>
        <source>When the write cache fills</source>
        <translation>Quando o cache enche</translation>
    </message>
    <message>
        <source>The data path to the GPU</source>
        <translation>O caminho dos dados até a GPU</translation>
    </message>
    <message>
        <source>Keeping the GPU busy</source>
        <translation>Como manter a GPU ocupada</translation>
    </message>
    <message>
        <source>The memory hierarchy</source>
        <translation>A hierarquia de memória</translation>
    </message>
    <message>
        <source>SATA vs. NVMe</source>
        <translation>SATA vs. NVMe</translation>
    </message>
    <message>
        <source>Another copy of Caudal is testing %1, and two tests at once would distort both results. Wait for it to finish.</source>
        <translation>Outra instância do Caudal está testando %1, e dois testes ao mesmo tempo distorceriam os dois resultados. Espere o outro terminar.</translation>
    </message>
    <message>
        <source>That job&apos;s figures are left out. Run it again and check fio&apos;s error message.</source>
        <translation>Os valores desse job ficaram de fora. Execute-o de novo e confira a mensagem de erro do fio.</translation>
    </message>
    <message>
        <source>Sustained write is the speed that a drive keeps up during a long write, even after its cache is full.</source>
        <translation>A gravação sustentada é a velocidade que a unidade mantém em uma gravação longa, mesmo com o cache cheio.</translation>
    </message>
    <message>
        <source>Write amplification is how much an SSD writes internally for each byte that it is asked to write.</source>
        <translation>A amplificação de gravação indica quanto um SSD grava internamente para cada byte que recebe para gravar.</translation>
    </message>
    <message>
        <source>TBW (terabytes written) is the total amount of data that the manufacturer guarantees can be written to the drive.</source>
        <translation>TBW (terabytes gravados) é o total de dados que o fabricante garante que podem ser gravados na unidade.</translation>
    </message>
    <message>
        <source>DWPD (drive writes per day) is how many times the whole drive may be written each day throughout its warranty.</source>
        <translation>DWPD indica quantas vezes por dia a unidade inteira pode ser gravada durante a garantia.</translation>
    </message>
    <message>
        <source>Bandwidth is the amount of data that a drive or a connection can move each second.</source>
        <translation>A largura de banda é a quantidade de dados que uma unidade ou conexão consegue transferir por segundo.</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Gargalo</translation>
    </message>
    <message>
        <source>The bottleneck is the slowest part of the path that the data takes, so it limits the overall speed.</source>
        <translation>O gargalo é a parte mais lenta do caminho dos dados e, por isso, limita a velocidade total.</translation>
    </message>
    <message>
        <source>Saturation point</source>
        <translation>Ponto de saturação</translation>
    </message>
    <message>
        <source>The saturation point is where larger blocks or a deeper queue stop making the drive noticeably faster.</source>
        <translation>O ponto de saturação é aquele a partir do qual blocos maiores ou uma fila mais profunda quase não aceleram a unidade.</translation>
    </message>
    <message>
        <source>A rated peak is the best-case speed that the manufacturer quotes, rather than a measurement.</source>
        <translation>Um pico nominal é a velocidade que o fabricante anuncia para o melhor caso, e não uma medição.</translation>
    </message>
    <message>
        <source>A datasheet is the manufacturer&apos;s list of a drive&apos;s specifications, with its best-case speeds.</source>
        <translation>A ficha técnica é a lista de especificações do fabricante, com as velocidades da unidade no melhor caso.</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Interface</translation>
    </message>
    <message>
        <source>The interface is the type of connection between the drive and the computer, such as SATA, PCIe or USB.</source>
        <translation>A interface é o tipo de conexão entre a unidade e o computador, como SATA, PCIe ou USB.</translation>
    </message>
    <message>
        <source>Power-loss protection lets a drive finish saving the data that it has accepted if the power fails.</source>
        <translation>A proteção contra queda de energia permite que a unidade termine de salvar os dados recebidos se faltar energia.</translation>
    </message>
    <message>
        <source>The form factor is the drive&apos;s physical size and shape, such as M.2 or 2.5-inch.</source>
        <translation>O formato físico é o tamanho e a forma da unidade, como M.2 ou 2,5 polegadas.</translation>
    </message>
    <message>
        <source>The write limit is the most data that the test may write, which keeps wear on the drive low.</source>
        <translation>O limite de gravação é a quantidade máxima de dados que o teste pode gravar, para desgastar pouco a unidade.</translation>
    </message>
    <message>
        <source>The engine is the way that Caudal sends requests to the drive; io_uring needs less processor time than threads.</source>
        <translation>O mecanismo é a forma como o Caudal envia as solicitações à unidade; o io_uring usa menos processador que as threads.</translation>
    </message>
    <message>
        <source>The pattern sets whether the test reads or writes, and whether it does so in order or at random positions.</source>
        <translation>O padrão de acesso define se o teste lê ou grava, e se faz isso em ordem ou em posições aleatórias.</translation>
    </message>
    <message>
        <source>GPU-hours are the number of GPUs multiplied by the hours for which you use them.</source>
        <translation>As horas de GPU são o número de GPUs multiplicado pelas horas de uso.</translation>
    </message>
    <message>
        <source>The workload is the model being trained, which sets how much data each GPU needs every second.</source>
        <translation>A carga de trabalho é o modelo que está sendo treinado, e define de quantos dados cada GPU precisa por segundo.</translation>
    </message>
    <message>
        <source>The sample size is the size of one item of training data, such as an image.</source>
        <translation>O tamanho da amostra é o tamanho de um item dos dados de treinamento, como uma imagem.</translation>
    </message>
    <message>
        <source>Storage tier</source>
        <translation>Nível de armazenamento</translation>
    </message>
    <message>
        <source>Storage tiers keep busy data on fast, expensive drives (hot) and rarely used data on slow, cheap ones (cold).</source>
        <translation>Os níveis de armazenamento mantêm os dados de uso frequente em unidades rápidas e caras (quente) e os de uso raro em unidades lentas e baratas (frio).</translation>
    </message>
    <message>
        <source>A dataset is the collection of files that a job reads, such as the images used to train a model.</source>
        <translation>Um dataset é o conjunto de arquivos que uma tarefa lê, como as imagens usadas para treinar um modelo.</translation>
    </message>
    <message>
        <source>Resolution (DPI)</source>
        <translation>Resolução (DPI)</translation>
    </message>
    <message>
        <source>The resolution is the number of pixels in each printed inch, so it sets how large the picture is on paper.</source>
        <translation>A resolução é o número de pixels por polegada impressa e define o tamanho da imagem no papel.</translation>
    </message>
    <message>
        <source>The source tells you whether a figure was measured, imported, estimated or quoted by the manufacturer.</source>
        <translation>A origem indica se um valor foi medido, importado, estimado ou divulgado pelo fabricante.</translation>
    </message>
    <message>
        <source>A fio job file cannot contain the path %1. Go into its folder, and give a plain relative path such as “.”.</source>
        <translation>Um arquivo de job do fio não pode conter o caminho %1. Entre na pasta e informe um caminho relativo simples, como “.”.</translation>
    </message>
    <message>
        <source>%1 is only %2 in size, and this test needs to read %3. Choose a larger file.</source>
        <translation>%1 tem apenas %2, e este teste precisa ler %3. Escolha um arquivo maior.</translation>
    </message>
    <message>
        <source>The volume that %1 is on accepts only block sizes that are a multiple of %2. Choose one of those.</source>
        <translation>O volume em que %1 está só aceita tamanhos de bloco múltiplos de %2. Escolha um deles.</translation>
    </message>
    <message>
        <source>Measured figures come from Caudal&apos;s own tests, with direct I/O on incompressible data that was written and synced first. Write speeds include the final flush. The margin of error is half the 95% confidence interval of the mean, from ten equal slices of the test.</source>
        <translation>Os valores medidos vêm dos testes do próprio Caudal, com E/S direta sobre dados incompressíveis, gravados e sincronizados antes. As velocidades de gravação incluem o esvaziamento final do cache. A margem de erro é metade do intervalo de confiança de 95% da média, calculado com dez trechos iguais do teste.</translation>
    </message>
    <message>
        <source>Rated figures are the manufacturer&apos;s peak speeds, from the reference given with each drive.</source>
        <translation>Os valores nominais são as velocidades máximas segundo o fabricante, tiradas da referência indicada em cada unidade.</translation>
    </message>
    <message>
        <source>Load time is the size of the dataset divided by the read speed. 1 MB is a million bytes; block sizes are binary.</source>
        <translation>O tempo de carregamento é o tamanho do dataset dividido pela velocidade de leitura. 1 MB é um milhão de bytes; os tamanhos de bloco são binários.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>GPU utilisation was under 70% for %1 of the job, and programs were waiting for storage during %2 of that time.</source>
        <translation>O uso da GPU ficou abaixo de 70% durante %1 da tarefa, e em %2 desse tempo havia programas esperando pelo armazenamento.</translation>
    </message>
    <message>
        <source>Caudal needs to watch your job for a few more seconds.</source>
        <translation>O Caudal precisa observar sua tarefa por mais alguns segundos.</translation>
    </message>
    <message>
        <source>GPU utilisation drops while programs wait for storage</source>
        <translation>O uso da GPU cai enquanto os programas esperam pelo armazenamento</translation>
    </message>
    <message>
        <source>GPU utilisation drops, but storage is not the cause</source>
        <translation>O uso da GPU cai, mas não por causa do armazenamento</translation>
    </message>
    <message>
        <source>The bottleneck may be the network, or decoding on the processor.</source>
        <translation>O gargalo pode estar na rede ou na decodificação feita pelo processador.</translation>
    </message>
    <message>
        <source>You can still see drive activity and I/O wait. To monitor a GPU, Caudal needs the NVIDIA or amdgpu driver.</source>
        <translation>Você ainda pode ver a atividade das unidades e a espera de E/S. Para monitorar uma GPU, o Caudal precisa do driver da NVIDIA ou do amdgpu.</translation>
    </message>
    <message>
        <source>Average speeds</source>
        <translation>Velocidades médias</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>Porcentagem do tempo</translation>
    </message>
    <message>
        <source>Drive activity and time spent waiting for storage</source>
        <translation>Atividade das unidades e tempo de espera pelo armazenamento</translation>
    </message>
    <message>
        <source>Reads plus writes in MB/s on the left axis, and percentages on the right</source>
        <translation>Leitura mais gravação em MB/s no eixo esquerdo e porcentagens no direito</translation>
    </message>
    <message>
        <source>Reads and writes combined</source>
        <translation>Soma de leitura e gravação</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Write speed with a full cache</source>
        <translation>Gravação com o cache cheio</translation>
    </message>
    <message>
        <source>Warranty (years)</source>
        <translation>Garantia (anos)</translation>
    </message>
    <message>
        <source>Storage medium</source>
        <translation>Tipo de mídia</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Consumo (W)</translation>
    </message>
    <message>
        <source>Drive throughput</source>
        <translation>Velocidade da unidade</translation>
    </message>
    <message>
        <source>GPUs supported</source>
        <translation>GPUs atendidas</translation>
    </message>
    <message>
        <source>Running %1 needs %2 from the drive</source>
        <translation>Executar %1 exige %2 da unidade</translation>
    </message>
    <message>
        <source>GPU utilisation with each drive; a drive keeps up if it reaches %1</source>
        <translation>Uso da GPU com cada unidade; uma unidade é suficiente se atingir %1</translation>
    </message>
    <message>
        <source>This estimate divides the drive&apos;s speed by the speed that the GPUs need. It is modelled on MLPerf Storage, but is not an MLPerf result.</source>
        <translation>Esta estimativa divide a velocidade da unidade pela velocidade de que as GPUs precisam. Ela se baseia no MLPerf Storage, mas não é um resultado do MLPerf.</translation>
    </message>
    <message>
        <source>One epoch with a %1 dataset</source>
        <translation>Uma época com um dataset de %1</translation>
    </message>
    <message>
        <source>Training pause</source>
        <translation>Pausa do treinamento</translation>
    </message>
    <message>
        <source>Rated DWPD</source>
        <translation>DWPD nominal</translation>
    </message>
    <message>
        <source>Expected life</source>
        <translation>Vida útil prevista</translation>
    </message>
    <message>
        <source>A budget of %1 GPU-hours</source>
        <translation>Um orçamento de %1 horas de GPU</translation>
    </message>
    <message>
        <source>Epochs within budget</source>
        <translation>Épocas dentro do orçamento</translation>
    </message>
    <message>
        <source>These figures do not include pauses for checkpoints. CPU core-hours are a separate budget, and cannot be converted into GPU-hours.</source>
        <translation>Estes valores não incluem as pausas para checkpoints. As horas de núcleo de CPU são um orçamento à parte e não podem ser convertidas em horas de GPU.</translation>
    </message>
    <message>
        <source>No single drive in the catalogue meets these needs, but an array of drives might.</source>
        <translation>Nenhuma unidade do catálogo atende sozinha a estes requisitos, mas um conjunto de unidades pode atender.</translation>
    </message>
    <message numerus="yes">
        <source>%n other drive(s) could not be checked, because a rating is missing.</source>
        <translation>
            <numerusform>Não foi possível avaliar mais %n unidade porque falta um valor nominal.</numerusform>
            <numerusform>Não foi possível avaliar mais %n unidades porque falta um valor nominal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Price per GPU-hour</source>
        <translation>Preço por hora de GPU</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>Preço por kWh</translation>
    </message>
    <message>
        <source>Power per GPU (W)</source>
        <translation>Consumo por GPU (W)</translation>
    </message>
    <message>
        <source>Idle GPU power (%)</source>
        <translation>Consumo da GPU ociosa (%)</translation>
    </message>
    <message>
        <source>Drive power if unknown (W)</source>
        <translation>Consumo presumido da unidade (W)</translation>
    </message>
    <message>
        <source>Limit on time lost to checkpoints</source>
        <translation>Limite de tempo perdido com checkpoints</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 precisa de %2</translation>
    </message>
    <message>
        <source>%1: %2 is %3 times as fast as %4</source>
        <translation>%1: %2 é %3 vezes mais rápida que %4</translation>
    </message>
    <message>
        <source>That is %1 compared with %2.</source>
        <translation>O resultado é %1 contra %2.</translation>
    </message>
    <message>
        <source>This affects: %1.</source>
        <translation>Isso afeta: %1.</translation>
    </message>
    <message>
        <source>These figures were not all measured in the same way</source>
        <translation>Nem todos estes valores foram medidos da mesma forma</translation>
    </message>
    <message>
        <source>Figures that do not reflect the drive were left out</source>
        <translation>Os valores que não refletem o desempenho da unidade ficaram de fora</translation>
    </message>
    <message>
        <source>It starts at %1, slows down after writing %2, and ends at %3.</source>
        <translation>Começa a %1, perde velocidade após gravar %2 e termina a %3.</translation>
    </message>
    <message>
        <source>The block size, queue depth or number of threads differs, so the comparison is not like for like.</source>
        <translation>O tamanho do bloco, a profundidade da fila ou o número de threads diferem, então a comparação não é feita nas mesmas condições.</translation>
    </message>
    <message>
        <source>The difference is within the margin of error.</source>
        <translation>A diferença está dentro da margem de erro.</translation>
    </message>
    <message>
        <source>There is no reliable read speed for %1</source>
        <translation>Não há uma velocidade de leitura confiável para %1</translation>
    </message>
    <message>
        <source>Run a quick test on it, and check any warnings.</source>
        <translation>Faça um teste rápido nessa unidade e confira os avisos.</translation>
    </message>
    <message>
        <source>%1 cannot keep up with %2</source>
        <translation>%1 não acompanha %2</translation>
    </message>
    <message>
        <source>%1 may keep up with %2</source>
        <translation>%1 talvez acompanhe %2</translation>
    </message>
    <message>
        <source>%1 keeps up with %2</source>
        <translation>%1 acompanha %2</translation>
    </message>
    <message>
        <source>Give the price per GPU-hour in the same currency as the drives to see when the more expensive one pays for itself.</source>
        <translation>Informe o preço por hora de GPU na mesma moeda das unidades para ver quando a mais cara se paga.</translation>
    </message>
    <message>
        <source>Checkpoints would use up its rated endurance in %1.</source>
        <translation>Os checkpoints esgotariam a durabilidade nominal em %1.</translation>
    </message>
    <message>
        <source>%1 may not be suitable for checkpoints</source>
        <translation>%1 pode não ser adequada para checkpoints</translation>
    </message>
    <message>
        <source>It uses QLC flash, which is slow once its cache is full and wears out sooner than other types.</source>
        <translation>Ela usa flash QLC, que fica lenta com o cache cheio e se desgasta antes dos outros tipos.</translation>
    </message>
    <message>
        <source>Time per epoch</source>
        <translation>Tempo por época</translation>
    </message>
    <message>
        <source>Idle cost per epoch</source>
        <translation>Custo da espera por época</translation>
    </message>
    <message>
        <source>The costs do not include electricity</source>
        <translation>Os custos não incluem a eletricidade</translation>
    </message>
    <message>
        <source>A GPU-hour costs %1 and a kWh costs %2, but Caudal does not convert currencies. Give both prices in the same one.</source>
        <translation>A hora de GPU custa %1 e o kWh custa %2, mas o Caudal não converte moedas. Informe os dois preços na mesma moeda.</translation>
    </message>
    <message>
        <source>Use commas between fields and a decimal point, whatever the language</source>
        <translation>Usa vírgulas entre os campos e ponto decimal, qualquer que seja o idioma</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidade de medida</translation>
    </message>
    <message>
        <source>On the Drives page, one click on a drive&apos;s test button runs a quick test. It ends with a verdict: whether the drive is normal for its type, or slow and most likely why. Caudal writes only a temporary file of its own, and leaves your files alone.</source>
        <translation>Na página Unidades, um clique no botão de teste de uma unidade inicia um teste rápido. No fim, você vê um veredito: se a unidade tem o desempenho normal para o tipo dela ou se está lenta, e a causa mais provável. O Caudal só grava um arquivo temporário próprio e não mexe nos seus arquivos.</translation>
    </message>
    <message>
        <source>Run other tests</source>
        <translation>Fazer outros testes</translation>
    </message>
    <message>
        <source>“Run a test” has the other tests, such as a long write, read latency or loading your own dataset. Each one shows how long it takes and the most that it will write before you start.</source>
        <translation>Em “Fazer um teste” ficam os outros testes, como uma gravação longa, a latência de leitura ou o carregamento do seu próprio dataset. Antes de começar, cada um mostra quanto tempo leva e quanto vai gravar no máximo.</translation>
    </message>
    <message>
        <source>Choose between drives</source>
        <translation>Escolher entre unidades</translation>
    </message>
    <message>
        <source>You can show each lesson full screen on a projector. Every chart has a table view and can be exported, and every table can be copied into a document.</source>
        <translation>Você pode exibir cada lição em tela cheia em um projetor. Todo gráfico pode ser visto como tabela e exportado, e toda tabela pode ser copiada para um documento.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Copy the selected table</source>
        <translation>Copiar a tabela selecionada</translation>
    </message>
    <message>
        <source>The document is a single file, ready to share. It contains no user name, host name or serial number.</source>
        <translation>O documento é um único arquivo, pronto para compartilhar. Ele não contém nome de usuário, nome do computador nem número de série.</translation>
    </message>
    <message>
        <source>same as the drive</source>
        <translation>a da unidade</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>Intervalo entre checkpoints</translation>
    </message>
    <message>
        <source>Archive size</source>
        <translation>Tamanho do arquivo histórico</translation>
    </message>
    <message>
        <source>Price per TB, hot tier</source>
        <translation>Preço por TB, nível quente</translation>
    </message>
    <message>
        <source>Price per TB, warm tier</source>
        <translation>Preço por TB, nível morno</translation>
    </message>
    <message>
        <source>Price per TB, cold tier</source>
        <translation>Preço por TB, nível frio</translation>
    </message>
    <message>
        <source>The hot tier must be this fast for checkpoints to take less than %1 of the training time.</source>
        <translation>O nível quente precisa desta velocidade para que os checkpoints ocupem menos de %1 do tempo de treinamento.</translation>
    </message>
    <message>
        <source>Suitable drives in the catalogue</source>
        <translation>Unidades adequadas do catálogo</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar com</translation>
    </message>
    <message>
        <source>Result file, to share…</source>
        <translation>Arquivo do resultado, para compartilhar…</translation>
    </message>
    <message>
        <source>Samples/s per GPU</source>
        <translation>Amostras/s por GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved, and will be lost when you close Caudal</source>
        <translation>
            <numerusform>Não foi possível salvar %n resultado, que será perdido ao fechar o Caudal</numerusform>
            <numerusform>Não foi possível salvar %n resultados, que serão perdidos ao fechar o Caudal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) skipped, because you already have a copy.</source>
        <translation>
            <numerusform>%n resultado foi ignorado porque você já o tinha.</numerusform>
            <numerusform>%n resultados foram ignorados porque você já os tinha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) imported</source>
        <translation>
            <numerusform>%n resultado importado</numerusform>
            <numerusform>%n resultados importados</numerusform>
        </translation>
    </message>
    <message>
        <source>List the drives in the catalogue, or show one drive&apos;s figures and their references</source>
        <translation>Lista as unidades do catálogo ou mostra os valores de uma unidade com as referências</translation>
    </message>
    <message>
        <source>Also save the result to this file</source>
        <translation>Salva também o resultado neste arquivo</translation>
    </message>
    <message>
        <source>Do not add this run to your saved results</source>
        <translation>Não adiciona este teste aos seus resultados salvos</translation>
    </message>
    <message>
        <source>The drive&apos;s price, such as 189EUR, or - for none; give one for each run, in order</source>
        <translation>O preço da unidade, como 1200BRL, ou - se não houver; informe um por resultado, em ordem</translation>
    </message>
    <message>
        <source>A custom title</source>
        <translation>Um título personalizado</translation>
    </message>
    <message>
        <source>%1 repeats a result that you already gave, so it is counted only once.</source>
        <translation>%1 repete um resultado já informado, por isso é contado uma só vez.</translation>
    </message>
    <message>
        <source>Give --price once for each of the %1 runs, in order. Use - for a run with no price.</source>
        <translation>Informe --price uma vez para cada um dos %1 resultados, em ordem. Use - para os que não tiverem preço.</translation>
    </message>
    <message>
        <source>%1 is left out because it has no completed sequential read test.</source>
        <translation>%1 ficou de fora porque não tem um teste de leitura sequencial concluído.</translation>
    </message>
    <message>
        <source>%1 is left out because its read speed does not reflect the drive (%2).</source>
        <translation>%1 ficou de fora porque a velocidade de leitura não reflete a da unidade (%2).</translation>
    </message>
    <message>
        <source>Storage layers</source>
        <translation>Camadas de armazenamento</translation>
    </message>
    <message>
        <source>%1 is not a system snapshot. Give the folder that contains sys and proc.</source>
        <translation>%1 não é uma captura do sistema. Informe a pasta que contém sys e proc.</translation>
    </message>
    <message>
        <source>Read a snapshot of sys and proc instead of this computer</source>
        <translation>Lê uma captura de sys e proc em vez deste computador</translation>
    </message>
    <message>
        <source>A SIZE needs a unit, as in 4KiB, 100GB or 1.5TB.</source>
        <translation>Um tamanho (SIZE) precisa de unidade, como em 4KiB, 100GB ou 1,5TB.</translation>
    </message>
    <message>
        <source>Measure how long your own dataset takes to load, without changing it</source>
        <translation>Mede o tempo de carregamento do seu próprio dataset, sem alterá-lo</translation>
    </message>
    <message>
        <source>Use this capacity instead of the drive&apos;s own</source>
        <translation>Usa esta capacidade em vez da capacidade da unidade</translation>
    </message>
    <message>
        <source>Use this endurance rating instead of the drive&apos;s own</source>
        <translation>Usa esta durabilidade nominal em vez da durabilidade da unidade</translation>
    </message>
    <message>
        <source>The GPU-hours that you have available (default 75000)</source>
        <translation>As horas de GPU de que você dispõe (padrão: 75000)</translation>
    </message>
    <message>
        <source>That test has its own command: caudal %1</source>
        <translation>Esse teste tem um comando próprio: caudal %1</translation>
    </message>
    <message>
        <source>--%1 applies only to a custom test. Add --pattern to run one.</source>
        <translation>--%1 só se aplica a um teste personalizado. Adicione --pattern para fazê-lo.</translation>
    </message>
    <message>
        <source>--%1 applies to a different test. Add --profile %2 to run that one.</source>
        <translation>--%1 se aplica a outro teste. Adicione --profile %2 para fazê-lo.</translation>
    </message>
    <message>
        <source>The test to run: %1</source>
        <translation>O teste a executar: %1</translation>
    </message>
    <message>
        <source>Print the equivalent fio job file instead of running the test</source>
        <translation>Mostra o arquivo de job equivalente do fio em vez de executar o teste</translation>
    </message>
    <message>
        <source>Test the drive that a folder is on</source>
        <translation>Testa a unidade em que uma pasta está</translation>
    </message>
    <message>
        <source>%1 of %2: nothing will be written.</source>
        <translation>%1 em %2: nada será gravado.</translation>
    </message>
    <message>
        <source>%1 of %2: at most %3 will be written.</source>
        <translation>%1 em %2: será gravado um máximo de %3.</translation>
    </message>
    <message>
        <source>The most data that the test may write</source>
        <translation>A quantidade máxima de dados que o teste pode gravar</translation>
    </message>
    <message>
        <source>The I/O engine: io_uring (default) or threads</source>
        <translation>O mecanismo de E/S: io_uring (padrão) ou threads</translation>
    </message>
    <message>
        <source>Test whether a drive keeps up with emulated GPUs; modelled on MLPerf Storage</source>
        <translation>Verifica se uma unidade acompanha GPUs emuladas; baseado no MLPerf Storage</translation>
    </message>
    <message>
        <source>0 on success, 1 after a failure, 2 for incorrect usage, 130 when interrupted.</source>
        <translation>0 ao concluir, 1 após uma falha, 2 por uso incorreto, 130 se interrompido.</translation>
    </message>
    <message>
        <source>Your saved results</source>
        <translation>Seus resultados salvos</translation>
    </message>
    <message>
        <source>its JSON has an error after run %1</source>
        <translation>o JSON tem um erro após o resultado %1</translation>
    </message>
    <message>
        <source>Run them again and check fio&apos;s error message.</source>
        <translation>Execute-os de novo e confira a mensagem de erro do fio.</translation>
    </message>
    <message>
        <source>The drive that %1 is on reported an input/output error. Back up your important files, then check its cable and its health.</source>
        <translation>A unidade em que %1 está informou um erro de entrada/saída. Faça backup dos arquivos importantes e depois verifique o cabo e a saúde da unidade.</translation>
    </message>
    <message>
        <source>This report&apos;s speeds were corrected by a factor of %1</source>
        <translation>As velocidades deste relatório foram corrigidas por um fator de %1</translation>
    </message>
    <message>
        <source>The program that made it divides KiB/s by 1000 and labels the result MB/s. The figures here are true MB/s, so they differ from the report.</source>
        <translation>O programa que o gerou divide KiB/s por 1000 e apresenta o resultado como MB/s. Aqui os valores estão em MB/s reais, por isso diferem dos do relatório.</translation>
    </message>
    <message>
        <source>Import Caudal&apos;s results, or reports from CrystalDiskMark, fio and other tools</source>
        <translation>Importa resultados do Caudal ou relatórios do CrystalDiskMark, do fio e de outras ferramentas</translation>
    </message>
    <message>
        <source>Monitoring for %1. Press Ctrl+C to stop sooner.</source>
        <translation>Monitorando por %1. Pressione Ctrl+C para encerrar antes.</translation>
    </message>
    <message>
        <source>a hard disk</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>um HD</translation>
    </message>
    <message>
        <source>a SATA SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>um SSD SATA</translation>
    </message>
    <message>
        <source>an NVMe SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>um SSD NVMe</translation>
    </message>
    <message>
        <source>a PCIe %1 SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>um SSD PCIe %1</translation>
    </message>
    <message>
        <source>%1 of the rated %2</source>
        <translation>%1 dos %2 nominais</translation>
    </message>
    <message>
        <source>%1 of the link&apos;s %2</source>
        <translation>%1 dos %2 do link</translation>
    </message>
    <message>
        <source>The link may limit this figure</source>
        <translation>O link pode limitar este valor</translation>
    </message>
    <message>
        <source>Normal for %1</source>
        <translation>Normal para %1</translation>
    </message>
    <message>
        <source>Slower than %1</source>
        <translation>Mais lenta que %1</translation>
    </message>
    <message>
        <source>Faster than %1</source>
        <translation>Mais rápida que %1</translation>
    </message>
    <message>
        <source>As fast as %1</source>
        <translation>Tão rápida quanto %1</translation>
    </message>
    <message>
        <source>It reads at %1, and its datasheet gives %2.</source>
        <translation>Ela lê a %1, e a ficha técnica indica %2.</translation>
    </message>
    <message>
        <source>It reads at %1, on a link that carries at most %2.</source>
        <translation>Ela lê a %1, em um link que comporta no máximo %2.</translation>
    </message>
    <message>
        <source>It reads at %1, and %2 is typical.</source>
        <translation>Ela lê a %1, e o habitual é %2.</translation>
    </message>
    <message>
        <source>There is no verdict on this drive yet</source>
        <translation>Ainda não há veredito sobre esta unidade</translation>
    </message>
    <message>
        <source>A verdict needs its sequential read speed, which the quick test measures.</source>
        <translation>É preciso saber a velocidade de leitura sequencial, que o teste rápido mede.</translation>
    </message>
    <message>
        <source>There is no verdict, because the read speed is not the drive&apos;s own</source>
        <translation>Não há veredito, porque a velocidade de leitura não reflete a da unidade</translation>
    </message>
    <message>
        <source>This drive reads normally, but writes slowly</source>
        <translation>Esta unidade lê normalmente, mas grava devagar</translation>
    </message>
    <message>
        <source>It writes at %1, where %2 or more is usual. A drive that is nearly full, or whose write cache has just been filled, does this: free some space, let it rest and test again.</source>
        <translation>Ela grava a %1, quando o habitual é %2 ou mais. Isso acontece quando a unidade está quase cheia ou o cache de gravação acabou de encher: libere espaço, deixe-a em repouso e teste de novo.</translation>
    </message>
    <message>
        <source>There is no verdict, because the test may not show the drive&apos;s full speed</source>
        <translation>Não há veredito, porque o teste pode não mostrar toda a velocidade da unidade</translation>
    </message>
    <message>
        <source>A drive needs several large requests at a time to reach it, as in the quick test.</source>
        <translation>Para alcançá-la, uma unidade precisa de várias solicitações grandes ao mesmo tempo, como no teste rápido.</translation>
    </message>
    <message>
        <source>This drive reads more slowly than %1</source>
        <translation>Esta unidade lê mais devagar que %1</translation>
    </message>
    <message>
        <source>This drive reads faster than %1</source>
        <translation>Esta unidade lê mais rápido que %1</translation>
    </message>
    <message>
        <source>This drive reads as fast as %1</source>
        <translation>Esta unidade lê tão rápido quanto %1</translation>
    </message>
    <message>
        <source>This volume spans several drives, so no typical range applies to it.</source>
        <translation>Este volume abrange várias unidades, por isso nenhuma faixa habitual se aplica a ele.</translation>
    </message>
    <message>
        <source>Caudal does not know what is normal for this model. Attach its datasheet to get a verdict.</source>
        <translation>O Caudal não sabe o que é normal para este modelo. Associe a ficha técnica para obter um veredito.</translation>
    </message>
    <message>
        <source>The test found no cause. Let the drive cool and rest, check its connection, and test again.</source>
        <translation>O teste não encontrou a causa. Deixe a unidade esfriar em repouso, verifique a conexão e teste de novo.</translation>
    </message>
    <message>
        <source>The report does not say how the drive was connected, so a slower link may be the cause.</source>
        <translation>O relatório não informa como a unidade estava conectada, então a causa pode ser um link mais lento.</translation>
    </message>
    <message>
        <source>That need not be a fault: a hard disk is about half as fast on its inner tracks.</source>
        <translation>Isso não é necessariamente um defeito: nas trilhas internas, um HD tem cerca de metade da velocidade.</translation>
    </message>
    <message>
        <source>That need not be a fault: small, older and nearly full drives are often slower.</source>
        <translation>Isso não é necessariamente um defeito: unidades pequenas, antigas ou quase cheias costumam ser mais lentas.</translation>
    </message>
    <message>
        <source>This drive reads below its rated speed</source>
        <translation>Esta unidade lê abaixo da velocidade nominal</translation>
    </message>
    <message>
        <source>This drive reads below the typical range</source>
        <translation>Esta unidade lê abaixo da faixa habitual</translation>
    </message>
    <message>
        <source>This drive&apos;s speed is normal for %1</source>
        <translation>A velocidade desta unidade é normal para %1</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed is normal for %1</source>
        <translation>A velocidade de leitura desta unidade é normal para %1</translation>
    </message>
    <message>
        <source>This drive reads about as fast as its datasheet says</source>
        <translation>Esta unidade lê a uma velocidade compatível com a ficha técnica</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed is normal for its link</source>
        <translation>A velocidade de leitura desta unidade é normal para o seu link</translation>
    </message>
    <message>
        <source>The typical ranges are a rough guide</source>
        <translation>As faixas habituais são apenas uma referência</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Não informado</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Não medido</translation>
    </message>
    <message>
        <source>This datasheet is for another capacity</source>
        <translation>Esta ficha técnica é de outra capacidade</translation>
    </message>
    <message>
        <source>It describes a drive of %1, and this one holds %2. Speeds vary with capacity, so the verdict does not use it.</source>
        <translation>Ela descreve uma unidade de %1, e esta tem %2. A velocidade varia com a capacidade, por isso o veredito não a usa.</translation>
    </message>
    <message>
        <source>%1 read, %2 write</source>
        <translation>%1 de leitura, %2 de gravação</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Alterar</translation>
    </message>
    <message>
        <source>Choose from the catalogue…</source>
        <translation>Escolher no catálogo…</translation>
    </message>
    <message>
        <source>Type in a datasheet…</source>
        <translation>Digitar uma ficha técnica…</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Find out whether a drive is as fast as it should be. A test writes one temporary file and leaves your files alone.</source>
        <translation>Descubra se uma unidade é tão rápida quanto deveria. O teste grava um arquivo temporário e não mexe nos seus.</translation>
    </message>
    <message>
        <source>Caudal cannot see the drive behind this volume</source>
        <translation>O Caudal não consegue ver a unidade em que este volume está</translation>
    </message>
    <message>
        <source>None of its volumes can be tested. The list below says why.</source>
        <translation>Nenhum dos volumes pode ser testado. A lista abaixo informa o motivo.</translation>
    </message>
    <message>
        <source>Writes at most %1 on %2</source>
        <translation>Grava no máximo %1 em %2</translation>
    </message>
    <message>
        <source>Run the quick test</source>
        <translation>Iniciar o teste rápido</translation>
    </message>
    <message>
        <source>See the details</source>
        <translation>Ver os detalhes</translation>
    </message>
    <message>
        <source>Other tests…</source>
        <translation>Outros testes…</translation>
    </message>
    <message numerus="yes">
        <source>%n more volume(s), in RAM or not testable</source>
        <translation>
            <numerusform>Mais %n volume, que está na RAM ou não pode ser testado</numerusform>
            <numerusform>Mais %n volumes, que estão na RAM ou não podem ser testados</numerusform>
        </translation>
    </message>
    <message>
        <source>Not connected to this computer</source>
        <translation>Não está conectada a este computador</translation>
    </message>
    <message>
        <source>Tests of this drive</source>
        <translation>Testes desta unidade</translation>
    </message>
    <message>
        <source>Show earlier tests</source>
        <translation>Mostrar testes anteriores</translation>
    </message>
    <message>
        <source>See the drive</source>
        <translation>Ver a unidade</translation>
    </message>
    <message>
        <source>The bottleneck is the slowest part of the path, which sets the speed.</source>
        <translation>O gargalo é a parte mais lenta do caminho, a que determina a velocidade.</translation>
    </message>
    <message>
        <source>Speed unknown</source>
        <translation>Velocidade desconhecida</translation>
    </message>
    <message>
        <source>Typically %1</source>
        <translation>Habitual: %1</translation>
    </message>
    <message>
        <source>Reads at up to %1</source>
        <translation>Lê a até %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>A test never changes your files, and you can cancel it at any time.</source>
        <translation>Os testes nunca alteram seus arquivos, e você pode cancelá-los a qualquer momento.</translation>
    </message>
    <message>
        <source>Estimated for a GPU that is busy at least %1 of the time</source>
        <translation>Estimado para uma GPU ocupada em pelo menos %1 do tempo</translation>
    </message>
    <message>
        <source>SATA SSD</source>
        <translation>SSD SATA</translation>
    </message>
    <message>
        <source>USB SSD, 10 Gb/s</source>
        <translation>SSD USB, 10 Gb/s</translation>
    </message>
    <message>
        <source>SD card, UHS-I</source>
        <translation>Cartão SD, UHS-I</translation>
    </message>
    <message>
        <source>Ethernet, 1 Gb/s</source>
        <translation>Ethernet, 1 Gb/s</translation>
    </message>
    <message>
        <source>Ethernet, 10 Gb/s</source>
        <translation>Ethernet, 10 Gb/s</translation>
    </message>
    <message>
        <source>DDR5 memory</source>
        <translation>Memória DDR5</translation>
    </message>
    <message>
        <source>CXL memory</source>
        <translation>Memória CXL</translation>
    </message>
    <message>
        <source>This is the limit of the connection. Real transfers are slower.</source>
        <translation>Este é o limite da conexão. As transferências reais são mais lentas.</translation>
    </message>
    <message>
        <source>This is the peak of one DDR5-4800 module.</source>
        <translation>Este é o pico de um módulo DDR5-4800.</translation>
    </message>
    <message>
        <source>The source gives this figure as an upper limit.</source>
        <translation>A fonte informa este valor como limite superior.</translation>
    </message>
    <message>
        <source>The source gives one transfer rate for reading and writing.</source>
        <translation>A fonte informa uma única taxa de transferência para leitura e gravação.</translation>
    </message>
    <message>
        <source>This is a typical figure. The %1, for example, is rated at %2.</source>
        <translation>Este é um valor típico. O modelo %1, por exemplo, anuncia %2.</translation>
    </message>
    <message>
        <source>This is the figure for the %1.</source>
        <translation>Este é o valor do modelo %1.</translation>
    </message>
    <message>
        <source>It is %1 times as fast as %2.</source>
        <translation>É %1 vezes mais rápida que %2.</translation>
    </message>
    <message>
        <source>It is about as fast as %1.</source>
        <translation>Tem quase a mesma velocidade que %1.</translation>
    </message>
    <message>
        <source>%1 is %2 times as fast.</source>
        <translation>%1 é %2 vezes mais rápida.</translation>
    </message>
    <message>
        <source>There is no figure for: %1.</source>
        <translation>Não há valor para: %1.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n more drive(s).</source>
        <translation>
            <numerusform>Não há espaço para mais %n unidade.</numerusform>
            <numerusform>Não há espaço para mais %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compared with the fastest</source>
        <translation>Em relação à mais rápida</translation>
    </message>
    <message>
        <source>Source details</source>
        <translation>Detalhes da origem</translation>
    </message>
    <message>
        <source>The best drives up to %1</source>
        <translation>As melhores unidades até %1</translation>
    </message>
    <message>
        <source>Interface limits</source>
        <translation>Limites de interface</translation>
    </message>
    <message>
        <source>%1 reads %2 times as fast as a hard disk</source>
        <translation>%1 lê %2 vezes mais rápido que um HD</translation>
    </message>
    <message>
        <source>%1 writes %2 times as fast as a hard disk</source>
        <translation>%1 grava %2 vezes mais rápido que um HD</translation>
    </message>
    <message>
        <source>%1 responds %2 times as fast as a hard disk</source>
        <translation>%1 responde %2 vezes mais rápido que um HD</translation>
    </message>
    <message>
        <source>%1 does random reads %2 times as fast as a hard disk</source>
        <translation>%1 faz leituras aleatórias %2 vezes mais rápido que um HD</translation>
    </message>
    <message>
        <source>Choose some rows to compare</source>
        <translation>Escolha as linhas que deseja comparar</translation>
    </message>
    <message>
        <source>%1 is about as fast as a hard disk</source>
        <translation>%1 tem quase a mesma velocidade que um HD</translation>
    </message>
    <message>
        <source>%1 reaches %2 of the speed of a hard disk</source>
        <translation>%1 atinge %2 da velocidade de um HD</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 em %2.</translation>
    </message>
    <message>
        <source>Test result</source>
        <translation>Resultado de teste</translation>
    </message>
    <message>
        <source>Imported report</source>
        <translation>Relatório importado</translation>
    </message>
    <message>
        <source>Estimated from</source>
        <translation>Estimado a partir de</translation>
    </message>
    <message>
        <source>%1, estimated at %2</source>
        <translation>%1, estimado a %2</translation>
    </message>
    <message>
        <source>Each side of the picture must be from %1 to %2 pixels, at a resolution of 30 to 2400 DPI.</source>
        <translation>Cada lado da imagem deve ter de %1 a %2 pixels, com resolução de 30 a 2400 DPI.</translation>
    </message>
    <message>
        <source>From a test</source>
        <translation>A partir de um teste</translation>
    </message>
    <message>
        <source>From an imported report</source>
        <translation>A partir de um relatório importado</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>A logarithmic scale gives each tenfold step the same room, so that slow and fast drives fit in one chart.</source>
        <translation>Uma escala logarítmica dá o mesmo espaço a cada salto de dez vezes, para que unidades lentas e rápidas caibam no mesmo gráfico.</translation>
    </message>
    <message>
        <source>On a linear scale, a bar twice as long stands for twice as much.</source>
        <translation>Em uma escala linear, uma barra com o dobro do comprimento representa o dobro.</translation>
    </message>
    <message>
        <source>The Load times page sets the size of the dataset.</source>
        <translation>O tamanho do dataset é definido na página Carregamento.</translation>
    </message>
    <message>
        <source>Show your drives</source>
        <translation>Mostrar suas unidades</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Other results</source>
        <translation>Outros resultados</translation>
    </message>
    <message>
        <source>The weights of %1 take up %2.</source>
        <translation>Os pesos do %1 ocupam %2.</translation>
    </message>
    <message>
        <source>%1 takes up %2 once installed.</source>
        <translation>%1 ocupa %2 depois de instalado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n drive(s))</source>
        <translation>
            <numerusform>%1 (%n unidade)</numerusform>
            <numerusform>%1 (%n unidades)</numerusform>
        </translation>
    </message>
    <message>
        <source>With no GPU to wait for, this shows how many the drive could keep busy.</source>
        <translation>Sem nenhuma GPU para esperar, mostra quantas a unidade conseguiria manter ocupadas.</translation>
    </message>
    <message>
        <source>One drive&apos;s best pass is compared with another&apos;s average, which favours the best pass.</source>
        <translation>A melhor rodada de uma unidade é comparada com a média de outra, o que favorece a melhor rodada.</translation>
    </message>
    <message>
        <source>One drive&apos;s rated peak is compared with another&apos;s measured speed, which favours the rated drive.</source>
        <translation>O pico nominal de uma unidade é comparado com a velocidade medida de outra, o que favorece a do valor nominal.</translation>
    </message>
    <message>
        <source>It is a virtual or network drive, so it has no typical speed: the host&apos;s limits, its cache and its other users shape these figures.</source>
        <translation>É uma unidade virtual ou de rede, por isso não tem uma velocidade típica: estes valores dependem dos limites do host, do cache dele e dos outros usuários.</translation>
    </message>
    <message>
        <source>An AI model gathered Caudal&apos;s reference figures and their sources, and no person has checked them. Check a figure against its source before you publish it.</source>
        <translation>Um modelo de IA reuniu os valores de referência do Caudal e suas fontes, e nenhuma pessoa os revisou. Antes de publicar um valor, confira-o na fonte.</translation>
    </message>
    <message>
        <source>“%1”. Figure made with Caudal %2, %3.</source>
        <translation>“%1”. Figura criada com o Caudal %2, %3.</translation>
    </message>
    <message>
        <source>Data from: %1</source>
        <translation>Dados de: %1</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referências</translation>
    </message>
    <message>
        <source>Copy references</source>
        <translation>Copiar referências</translation>
    </message>
    <message>
        <source>How to cite this figure</source>
        <translation>Como citar esta figura</translation>
    </message>
    <message>
        <source>Copy citation</source>
        <translation>Copiar citação</translation>
    </message>
    <message>
        <source>The figures in this chart come from these pages.</source>
        <translation>Os dados deste gráfico vêm destas páginas.</translation>
    </message>
    <message>
        <source>The printed size: column (8.5 cm wide), page (16 cm wide) or slide (16:9)</source>
        <translation>O tamanho impresso: column (8,5 cm de largura), page (16 cm de largura) ou slide (16:9)</translation>
    </message>
    <message>
        <source>The resolution in DPI (default 200, or 300 with --size)</source>
        <translation>A resolução em DPI (padrão: 200, ou 300 com --size)</translation>
    </message>
    <message>
        <source>Leave the title off, for a figure that will have a caption</source>
        <translation>Omitir o título, para uma figura que terá legenda</translation>
    </message>
    <message>
        <source>Give at most two of --size, --width and --dpi, because they set the third.</source>
        <translation>Informe no máximo duas das opções --size, --width e --dpi, pois elas determinam a terceira.</translation>
    </message>
    <message>
        <source>At this printed size some text is smaller than 7 pt. Make the figure larger, or use --size.</source>
        <translation>Neste tamanho impresso, parte do texto fica menor que 7 pt. Aumente a figura ou use --size.</translation>
    </message>
    <message>
        <source>%1: from %2 in %3 to %4 in %5</source>
        <translation>%1: de %2 em %3 para %4 em %5</translation>
    </message>
    <message>
        <source>“%1” was not saved. Give it a name that ends in one of these: %2.</source>
        <translation>“%1” não foi salvo. Use um nome com uma destas extensões: %2.</translation>
    </message>
    <message>
        <source>This table needs %1 in the preamble.</source>
        <translation>Esta tabela precisa de %1 no preâmbulo.</translation>
    </message>
    <message>
        <source>Name a table: %1.</source>
        <translation>Informe uma tabela: %1.</translation>
    </message>
    <message>
        <source>Export a table as PNG, SVG, PDF, LaTeX, Markdown or CSV</source>
        <translation>Exporta uma tabela como PNG, SVG, PDF, LaTeX, Markdown ou CSV</translation>
    </message>
    <message>
        <source>The columns to keep, by heading or number, such as drive,load-time or 1,3</source>
        <translation>As colunas a manter, por cabeçalho ou por número, como unidade,tempo-de-carregamento ou 1,3</translation>
    </message>
    <message>
        <source>PNG is a picture that works in any program.</source>
        <translation>PNG é uma imagem que funciona em qualquer programa.</translation>
    </message>
    <message>
        <source>SVG stays sharp at any size, in Word, LibreOffice and on the web.</source>
        <translation>SVG fica nítido em qualquer tamanho, no Word, no LibreOffice e na web.</translation>
    </message>
    <message>
        <source>PDF stays sharp at any size, and is the best choice for a figure in LaTeX.</source>
        <translation>PDF fica nítido em qualquer tamanho e é a melhor opção para o LaTeX.</translation>
    </message>
    <message>
        <source>This table needs the booktabs package in your LaTeX document.</source>
        <translation>Esta tabela precisa do pacote booktabs no seu documento LaTeX.</translation>
    </message>
    <message>
        <source>Markdown suits a README, a wiki or a forum.</source>
        <translation>Markdown serve para um README, uma wiki ou um fórum.</translation>
    </message>
    <message>
        <source>CSV holds the bare numbers, for a spreadsheet or a script.</source>
        <translation>CSV contém apenas os números, para uma planilha ou um script.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm.</source>
        <translation>A figura impressa mede %1 × %2 cm.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm, and has %3 × %4 pixels.</source>
        <translation>A figura impressa mede %1 × %2 cm e tem %3 × %4 pixels.</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Fontes…</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Exportar tabela</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Exportar uma figura</translation>
    </message>
    <message>
        <source>Choose where it will go. The preview shows exactly what will be saved.</source>
        <translation>Escolha onde ela será usada. A prévia mostra exatamente o que será salvo.</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>Copiar texto</translation>
    </message>
    <message>
        <source>At this size some text is too small to read in print. Make the figure larger.</source>
        <translation>Neste tamanho, parte do texto ficará ilegível na impressão. Aumente a figura.</translation>
    </message>
    <message>
        <source>Leave the title off if your document gives the figure a caption.</source>
        <translation>Tire o título se o seu documento já der uma legenda à figura.</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Untick one to leave it out, or click its name to rename it.</source>
        <translation>Desmarque uma para omiti-la ou clique no nome para alterá-lo.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Tick at least one row.</source>
        <translation>Marque pelo menos uma linha.</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>Marque pelo menos uma coluna.</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>figure size</comment>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>figure size</comment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Slide</source>
        <comment>figure size</comment>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>figure size</comment>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Tamanho livre</translation>
    </message>
    <message>
        <source>The reference figures are typical peaks.</source>
        <translation>Os valores de referência são picos típicos.</translation>
    </message>
    <message>
        <source>Percentages are of the fastest drive&apos;s speed.</source>
        <translation>As porcentagens se referem à velocidade da unidade mais rápida.</translation>
    </message>
    <message>
        <source>The sizes of language models</source>
        <translation>Os tamanhos dos modelos de linguagem</translation>
    </message>
    <message>
        <source>The size of %1</source>
        <translation>O tamanho de %1</translation>
    </message>
    <message>
        <source>A chart lists its own references under its Sources button, and a drive in the catalogue lists them in its details. These are the sources of the other figures.</source>
        <translation>Cada gráfico mostra suas referências no botão Fontes, e cada unidade do catálogo, nos seus detalhes. Estas são as fontes dos demais valores.</translation>
    </message>
    <message>
        <source>Shorten the author to %1 characters or fewer.</source>
        <translation>Reduza o autor para no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Shorten the note to %1 characters or fewer.</source>
        <translation>Reduza a nota para no máximo %1 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s)</source>
        <translation>
            <numerusform>%n unidade</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The full report has %n more caveat(s).</source>
        <translation>
            <numerusform>O relatório completo tem mais %n ressalva.</numerusform>
            <numerusform>O relatório completo tem mais %n ressalvas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The full report has the details.</source>
        <translation>Os detalhes estão no relatório completo.</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Ressalvas</translation>
    </message>
    <message>
        <source>Detailed results</source>
        <translation>Resultados detalhados</translation>
    </message>
    <message>
        <source>A one-page summary has room for %1 drives, and you chose %2. Choose fewer, or make the full report.</source>
        <translation>Em um resumo de uma página cabem %1 unidades, e você escolheu %2. Escolha menos ou gere o relatório completo.</translation>
    </message>
    <message>
        <source>Your own note, shown after the conclusion</source>
        <translation>Uma nota sua, exibida após a conclusão</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>One-page summary</source>
        <translation>Resumo de uma página</translation>
    </message>
    <message>
        <source>This does not fit on one page at a readable size. Shorten the note or the title, or choose fewer drives.</source>
        <translation>Isto não cabe em uma página com tamanho legível. Encurte a nota ou o título, ou escolha menos unidades.</translation>
    </message>
    <message>
        <source>--summary has fixed contents, so it takes neither --sections nor the options of a plan.</source>
        <translation>--summary tem conteúdo fixo, por isso não aceita --sections nem as opções de um plano.</translation>
    </message>
    <message>
        <source>The author, shown under the title</source>
        <translation>O autor, exibido abaixo do título</translation>
    </message>
    <message>
        <source>The sections to include, separated by commas: %1</source>
        <translation>As seções a incluir, separadas por vírgulas: %1</translation>
    </message>
    <message>
        <source>Its speeds were measured in a review, and are not the maker&apos;s.</source>
        <translation>As velocidades foram medidas em uma análise e não são as do fabricante.</translation>
    </message>
    <message>
        <source>data was lost</source>
        <translation>houve perda de dados</translation>
    </message>
    <message>
        <source>This drive returned different data from what was written</source>
        <translation>Esta unidade devolveu dados diferentes dos que foram gravados</translation>
    </message>
    <message>
        <source>It may be counterfeit or failing, so its speeds are kept out of verdicts. Copy your files from it now, and then run the data check to see how much it really holds.</source>
        <translation>Ela pode ser falsificada ou estar falhando, por isso suas velocidades ficam fora dos vereditos. Copie agora seus arquivos para outro lugar e depois faça a verificação de dados para ver quanto ela realmente armazena.</translation>
    </message>
    <message>
        <source>Read speed</source>
        <translation>Velocidade de leitura</translation>
    </message>
    <message>
        <source>Intact data</source>
        <translation>Dados intactos</translation>
    </message>
    <message>
        <source>Lost data</source>
        <translation>Dados perdidos</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Não verificado</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>The data in the order in which it was written, with the speed along it</source>
        <translation>Os dados na ordem em que foram gravados, com a velocidade em cada trecho</translation>
    </message>
    <message>
        <source>Small losses are drawn wider, so that they show.</source>
        <translation>As perdas pequenas são desenhadas mais largas para que apareçam.</translation>
    </message>
    <message>
        <source>Map of the data check</source>
        <translation>Mapa da verificação de dados</translation>
    </message>
    <message>
        <source>This drive claims %1 and holds about %2</source>
        <translation>Esta unidade declara %1 e guarda cerca de %2</translation>
    </message>
    <message>
        <source>This drive writes new data over older data</source>
        <translation>Esta unidade grava os dados novos por cima dos anteriores</translation>
    </message>
    <message>
        <source>This drive holds less than it claims</source>
        <translation>Esta unidade guarda menos do que declara</translation>
    </message>
    <message>
        <source>This drive damaged some of the data written to it</source>
        <translation>Esta unidade danificou parte dos dados gravados nela</translation>
    </message>
    <message>
        <source>Of the %1 checked, %2 did not read back as written.</source>
        <translation>De %1 verificados, %2 não foram lidos como foram gravados.</translation>
    </message>
    <message>
        <source>Whatever is written past its real capacity is lost, as on a counterfeit drive.</source>
        <translation>Tudo o que é gravado além da capacidade real se perde, como em uma unidade falsificada.</translation>
    </message>
    <message>
        <source>Whatever is written past its real capacity replaces other data, as on a counterfeit drive.</source>
        <translation>Tudo o que é gravado além da capacidade real substitui outros dados, como em uma unidade falsificada.</translation>
    </message>
    <message>
        <source>The check stopped early, since the fault was already clear.</source>
        <translation>A verificação parou antes do fim, pois a falha já estava clara.</translation>
    </message>
    <message>
        <source>Copy your files from it, make sure that they open, and return it.</source>
        <translation>Copie seus arquivos para outro lugar, confira se eles abrem e devolva a unidade.</translation>
    </message>
    <message>
        <source>Copy your files from it now. Then check it again with another cable, port or card reader, and replace it if the errors come back.</source>
        <translation>Copie agora seus arquivos para outro lugar. Depois verifique de novo com outro cabo, porta ou leitor de cartões, e troque a unidade se os erros voltarem.</translation>
    </message>
    <message>
        <source>Nothing had been read back yet, so it says nothing about this drive.</source>
        <translation>Nada tinha sido lido ainda, então ela não diz nada sobre esta unidade.</translation>
    </message>
    <message>
        <source>The %1 read back so far had no errors, which says nothing about the rest.</source>
        <translation>Não houve erros no que foi lido até então (%1), o que não diz nada sobre o restante.</translation>
    </message>
    <message>
        <source>The data check was cancelled</source>
        <translation>A verificação de dados foi cancelada</translation>
    </message>
    <message>
        <source>No errors in the %1 that was checked</source>
        <translation>Nenhum erro na parte verificada (%1)</translation>
    </message>
    <message>
        <source>That is only part of the %1 that was free. A counterfeit drive fails only past its real capacity, so check all of the free space to rule that out.</source>
        <translation>É só uma parte do espaço livre (%1). Uma unidade falsificada só falha além da capacidade real, então verifique todo o espaço livre para descartar isso.</translation>
    </message>
    <message>
        <source>All %1 read back exactly as written</source>
        <translation>Todos os dados (%1) foram lidos exatamente como foram gravados</translation>
    </message>
    <message>
        <source>The free space holds data correctly. The rest of this drive&apos;s %1 was not checked.</source>
        <translation>O espaço livre guarda os dados corretamente. O restante desta unidade de %1 não foi verificado.</translation>
    </message>
    <message>
        <source>The free space holds data correctly, with no sign of a false capacity.</source>
        <translation>O espaço livre guarda os dados corretamente, sem sinal de capacidade falsa.</translation>
    </message>
    <message>
        <source>Free space: %1</source>
        <translation>Espaço livre: %1</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Verificado: %1</translation>
    </message>
    <message>
        <source>Average write speed</source>
        <translation>Velocidade média de gravação</translation>
    </message>
    <message>
        <source>Average read speed</source>
        <translation>Velocidade média de leitura</translation>
    </message>
    <message>
        <source>If this drive is counterfeit, filling it can destroy the files that are already on it, so copy them somewhere else first.</source>
        <translation>Se esta unidade for falsificada, enchê-la pode destruir os arquivos que já estão nela, então copie-os antes para outro lugar.</translation>
    </message>
    <message>
        <source>End the data check at the first sign of lost data</source>
        <translation>Encerrar a verificação de dados ao primeiro sinal de perda de dados</translation>
    </message>
    <message>
        <source>Writing test data</source>
        <translation>Gravação dos dados de teste</translation>
    </message>
    <message>
        <source>Every sector gets data of its own, so a lost or misplaced one will show.</source>
        <translation>Cada setor recebe dados diferentes, o que revela qualquer setor perdido ou fora do lugar.</translation>
    </message>
    <message>
        <source>Reading it back</source>
        <translation>Leitura do que foi gravado</translation>
    </message>
    <message>
        <source>Every byte is read from the drive and compared with what was written.</source>
        <translation>Cada byte é lido da unidade e comparado com o que foi gravado.</translation>
    </message>
    <message>
        <source>Data check</source>
        <translation>Verificação de dados</translation>
    </message>
    <message>
        <source>Does it really hold what it claims?</source>
        <translation>Ela tem mesmo a capacidade que anuncia?</translation>
    </message>
    <message>
        <source>Fills the free space and reads it all back, to expose a counterfeit or faulty drive.</source>
        <translation>Preenche o espaço livre e lê tudo de volta, para revelar se a unidade é falsificada ou defeituosa.</translation>
    </message>
    <message>
        <source>%1 holds no health figures, because smartctl failed: “%2”. Run it as root, and add -d sat for a drive in a USB enclosure.</source>
        <translation>%1 não contém dados de saúde porque o smartctl falhou: “%2”. Execute-o como root e acrescente -d sat se a unidade estiver em um case USB.</translation>
    </message>
    <message>
        <source>Its own self-check has raised the alarm.</source>
        <translation>O autodiagnóstico dela deu o alarme.</translation>
    </message>
    <message numerus="yes">
        <source>It has replaced %Ln bad sector(s).</source>
        <translation>
            <numerusform>Ela substituiu %Ln setor defeituoso.</numerusform>
            <numerusform>Ela substituiu %Ln setores defeituosos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot read %Ln sector(s).</source>
        <translation>
            <numerusform>Ela não consegue ler %Ln setor.</numerusform>
            <numerusform>Ela não consegue ler %Ln setores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has had %Ln error(s) that it could not correct.</source>
        <translation>
            <numerusform>Ela teve %Ln erro que não conseguiu corrigir.</numerusform>
            <numerusform>Ela teve %Ln erros que não conseguiu corrigir.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is running out of spare blocks.</source>
        <translation>Os blocos de reserva estão acabando.</translation>
    </message>
    <message>
        <source>Its flash has used %1 of its rated life.</source>
        <translation>A memória flash já consumiu %1 da vida útil nominal.</translation>
    </message>
    <message>
        <source>It is outside its safe temperature range, so check its cooling.</source>
        <translation>Ela está fora da faixa segura de temperatura, então verifique a refrigeração.</translation>
    </message>
    <message>
        <source>Caudal is still reading it.</source>
        <translation>O Caudal ainda está fazendo a leitura.</translation>
    </message>
    <message>
        <source>Caudal reads health from the UDisks 2 service, which is missing or not running.</source>
        <translation>O Caudal lê a saúde pelo serviço UDisks 2, que não está instalado ou não está em execução.</translation>
    </message>
    <message>
        <source>The UDisks 2 service, which reads health for Caudal, did not answer.</source>
        <translation>O serviço UDisks 2, que lê a saúde para o Caudal, não respondeu.</translation>
    </message>
    <message>
        <source>This computer&apos;s UDisks is too old: NVMe drives need version 2.10 or later.</source>
        <translation>O UDisks deste computador é antigo demais: unidades NVMe exigem a versão 2.10 ou posterior.</translation>
    </message>
    <message>
        <source>UDisks cannot see past this drive&apos;s USB bridge. smartctl can read most enclosures, but few USB sticks report their health.</source>
        <translation>O UDisks não enxerga além da ponte USB desta unidade. O smartctl lê a maioria dos cases, mas poucos pendrives informam sua saúde.</translation>
    </message>
    <message>
        <source>This is a virtual disk. Only its host can see the health of the real drives.</source>
        <translation>Este é um disco virtual. Só o hospedeiro pode ver a saúde das unidades reais.</translation>
    </message>
    <message>
        <source>SMART, the drive&apos;s health reporting, is turned off.</source>
        <translation>O SMART, o relatório de saúde da unidade, está desativado.</translation>
    </message>
    <message>
        <source>UDisks has not read this drive yet. It may be asleep, and Caudal does not wake it.</source>
        <translation>O UDisks ainda não leu esta unidade. Ela pode estar em repouso, e o Caudal não a acorda.</translation>
    </message>
    <message>
        <source>Memory cards have no standard health report.</source>
        <translation>Cartões de memória não têm um relatório de saúde padrão.</translation>
    </message>
    <message>
        <source>UDisks cannot read the health of this kind of drive.</source>
        <translation>O UDisks não consegue ler a saúde deste tipo de unidade.</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>health</comment>
        <translation>Boa</translation>
    </message>
    <message>
        <source>This drive is in good health</source>
        <translation>Esta unidade está saudável</translation>
    </message>
    <message>
        <source>It reports no faults. A drive can still fail without warning, so keep a backup.</source>
        <translation>Ela não relata nenhuma falha. Mesmo assim, uma unidade pode falhar sem aviso, então mantenha um backup.</translation>
    </message>
    <message>
        <source>Keep a backup, and replace the drive if this gets worse.</source>
        <translation>Mantenha um backup e troque a unidade se isso piorar.</translation>
    </message>
    <message>
        <source>This drive&apos;s health needs attention</source>
        <translation>A saúde desta unidade requer atenção</translation>
    </message>
    <message>
        <source>Copy your files off it now, before any test, and replace it.</source>
        <translation>Copie seus arquivos para outro lugar agora, antes de qualquer teste, e troque-a.</translation>
    </message>
    <message>
        <source>This drive reports that it is failing</source>
        <translation>Esta unidade avisa que está falhando</translation>
    </message>
    <message>
        <source>This drive&apos;s health is unknown</source>
        <translation>A saúde desta unidade é desconhecida</translation>
    </message>
    <message>
        <source>It reports too little to judge by.</source>
        <translation>Ela informa dados insuficientes para uma avaliação.</translation>
    </message>
    <message>
        <source>Life used</source>
        <translation>Vida útil consumida</translation>
    </message>
    <message>
        <source>The drive&apos;s own estimate of the wear on its flash.</source>
        <translation>O desgaste da memória flash, segundo a própria unidade.</translation>
    </message>
    <message>
        <source>Data written</source>
        <translation>Dados gravados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>All that was ever written to it, against its rated endurance.</source>
        <translation>Tudo o que já foi gravado nela, em relação à durabilidade nominal.</translation>
    </message>
    <message>
        <source>All that was ever written to it.</source>
        <translation>Tudo o que já foi gravado nela.</translation>
    </message>
    <message>
        <source>Powered on</source>
        <translation>Tempo ligada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hora</numerusform>
            <numerusform>%Ln horas</numerusform>
        </translation>
    </message>
    <message>
        <source>How long it has run since it was made.</source>
        <translation>Quanto tempo ela funcionou desde a fabricação.</translation>
    </message>
    <message>
        <source>Its temperature when the figures were read.</source>
        <translation>A temperatura quando os dados foram lidos.</translation>
    </message>
    <message>
        <source>Spare blocks left</source>
        <translation>Blocos de reserva</translation>
    </message>
    <message>
        <source>The reserve that replaces worn flash.</source>
        <translation>O que resta para substituir a memória flash gasta.</translation>
    </message>
    <message>
        <source>Media errors</source>
        <translation>Erros de mídia</translation>
    </message>
    <message>
        <source>Times that it could not recover stored data.</source>
        <translation>As vezes em que não conseguiu recuperar dados armazenados.</translation>
    </message>
    <message>
        <source>Replaced sectors</source>
        <translation>Setores realocados</translation>
    </message>
    <message>
        <source>Bad sectors that it has swapped for spare ones.</source>
        <translation>Setores defeituosos que ela trocou por outros de reserva.</translation>
    </message>
    <message>
        <source>Unreadable sectors</source>
        <translation>Setores ilegíveis</translation>
    </message>
    <message>
        <source>Bad sectors that it has not replaced yet. Their data may be lost.</source>
        <translation>Setores defeituosos que ela ainda não substituiu. Os dados deles podem ter sido perdidos.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Open the file…</source>
        <translation>Abrir o arquivo…</translation>
    </message>
    <message>
        <source>Run this in a terminal, and open the file that it saves:</source>
        <translation>Execute isto em um terminal e abra o arquivo que ele salva:</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>As recorded by its last test</source>
        <translation>Segundo o último teste</translation>
    </message>
    <message>
        <source>%1 holds a drive&apos;s health, not its speed. Read it with: caudal health FILE</source>
        <translation>%1 contém a saúde de uma unidade, não a velocidade. Leia-o com: caudal health ARQUIVO</translation>
    </message>
    <message>
        <source>%1 (%2 already used)</source>
        <translation>%1 (%2 já consumido)</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Atenção</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Falhando</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>If smartctl does not know the bridge, add -d sat for a SATA drive. For NVMe, add -d sntrealtek, -d sntjmicron or -d sntasmedia.</source>
        <translation>Se o smartctl não reconhecer a ponte, acrescente -d sat para uma unidade SATA. Para NVMe, acrescente -d sntrealtek, -d sntjmicron ou -d sntasmedia.</translation>
    </message>
    <message>
        <source>Health of %1</source>
        <translation>Saúde de %1</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>Saúde: %1</translation>
    </message>
    <message>
        <source>What these mean</source>
        <translation>O que significam</translation>
    </message>
    <message>
        <source>To read it with smartctl, run:</source>
        <translation>Para lê-la com o smartctl, execute:</translation>
    </message>
    <message>
        <source>In a sample from all over the test file, %1 of the data was wrong.</source>
        <translation>Em uma amostra de todo o arquivo de teste, %1 dos dados estavam errados.</translation>
    </message>
    <message>
        <source>The data check could not vouch for this drive</source>
        <translation>A verificação de dados não pôde atestar esta unidade</translation>
    </message>
    <message>
        <source>It found no errors, but the data was read back from RAM and not from the drive.</source>
        <translation>Ela não encontrou erros, mas os dados foram lidos da RAM, e não da unidade.</translation>
    </message>
    <message>
        <source>Another test found this on %1.</source>
        <translation>Outro teste detectou isso em %1.</translation>
    </message>
    <message>
        <source>Back up this drive before the data check</source>
        <translation>Faça backup desta unidade antes da verificação de dados</translation>
    </message>
    <message>
        <source>%1 loses data</source>
        <translation>%1 perde dados</translation>
    </message>
    <message>
        <source>This drive has already lost data. Let the check finish to see how much it holds, or cancel it now.</source>
        <translation>Esta unidade já perdeu dados. Deixe a verificação terminar para ver quanto ela guarda, ou cancele agora.</translation>
    </message>
    <message>
        <source>%1 lost, of %2 checked</source>
        <translation>%1 perdidos, de %2 verificados</translation>
    </message>
    <message>
        <source>The spot check failed</source>
        <translation>A verificação por amostragem falhou</translation>
    </message>
    <message>
        <source>Fills the free space</source>
        <translation>Preenche o espaço livre</translation>
    </message>
    <message>
        <source>Some data did not read back as it was written. The test goes on, to find out how much.</source>
        <translation>Parte dos dados não foi lida como foi gravada. O teste continua, para descobrir quanto.</translation>
    </message>
    <message>
        <source>The health figures are the drive&apos;s own SMART counters.</source>
        <translation>Os dados de saúde são os contadores SMART da própria unidade.</translation>
    </message>
    <message>
        <source>Speed was measured with large sequential requests on a temporary file.</source>
        <translation>A velocidade foi medida com solicitações sequenciais grandes em um arquivo temporário.</translation>
    </message>
    <message>
        <source>The datasheet is that of the %1 (%2).</source>
        <translation>A ficha técnica é a do modelo %1 (%2).</translation>
    </message>
    <message>
        <source>The buyer typed in the advertised speeds.</source>
        <translation>As velocidades anunciadas foram digitadas pelo comprador.</translation>
    </message>
    <message>
        <source>To check the data, Caudal wrote a different pattern to each position, read it back and compared it. F3 or H2testw can repeat this check.</source>
        <translation>Para verificar os dados, o Caudal gravou um padrão diferente em cada posição, leu-o de volta e comparou. A verificação pode ser repetida com o F3 ou o H2testw.</translation>
    </message>
    <message>
        <source>Made with Caudal %1, which is free software.</source>
        <translation>Feito com o Caudal %1, que é software livre.</translation>
    </message>
    <message>
        <source>Firmware %1</source>
        <translation>Firmware %1</translation>
    </message>
    <message>
        <source>Drive check: %1</source>
        <translation>Verificação da unidade: %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>O que não foi verificado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovada</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a part of a check</comment>
        <translation>Reprovada</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Inconclusiva</translation>
    </message>
    <message>
        <source>Partly checked</source>
        <translation>Verificada em parte</translation>
    </message>
    <message>
        <source>Hours powered on: %1.</source>
        <translation>Horas de funcionamento: %1.</translation>
    </message>
    <message>
        <source>Data written: %1.</source>
        <translation>Dados gravados: %1.</translation>
    </message>
    <message>
        <source>Power cycles: %1.</source>
        <translation>Vezes em que foi ligada: %1.</translation>
    </message>
    <message>
        <source>Life used: %1.</source>
        <translation>Vida útil consumida: %1.</translation>
    </message>
    <message>
        <source>Reallocated sectors: %1.</source>
        <translation>Setores realocados: %1.</translation>
    </message>
    <message>
        <source>Pending sectors: %1.</source>
        <translation>Setores pendentes: %1.</translation>
    </message>
    <message>
        <source>Media errors: %1.</source>
        <translation>Erros de mídia: %1.</translation>
    </message>
    <message>
        <source>The drive itself reports that it is failing</source>
        <translation>A própria unidade informa que está falhando</translation>
    </message>
    <message>
        <source>The drive reports damage or wear</source>
        <translation>A unidade informa danos ou desgaste</translation>
    </message>
    <message>
        <source>Its counters show more use than factory testing explains</source>
        <translation>Os contadores mostram mais uso do que os testes de fábrica explicam</translation>
    </message>
    <message>
        <source>It has been used before, and reports no faults</source>
        <translation>Ela já foi usada e não informa nenhuma falha</translation>
    </message>
    <message>
        <source>It reports no faults, but has no counters of use</source>
        <translation>Ela não informa nenhuma falha, mas não tem contadores de uso</translation>
    </message>
    <message>
        <source>Caudal could not tell whether it has been used before.</source>
        <translation>O Caudal não conseguiu saber se ela já foi usada.</translation>
    </message>
    <message>
        <source>It reports no faults and no sign of earlier use</source>
        <translation>Ela não informa falhas nem mostra sinais de uso anterior</translation>
    </message>
    <message>
        <source>No health data came through its USB connection</source>
        <translation>Nenhum dado de saúde chegou pela conexão USB</translation>
    </message>
    <message>
        <source>No health data was available</source>
        <translation>Não havia dados de saúde disponíveis</translation>
    </message>
    <message>
        <source>Memory sticks and cards have none, and many enclosures hide it.</source>
        <translation>Pen drives e cartões não têm esses dados, e muitos gabinetes externos os ocultam.</translation>
    </message>
    <message>
        <source>Its health and earlier use were not checked.</source>
        <translation>A saúde e o uso anterior não foram verificados.</translation>
    </message>
    <message>
        <source>It reads at %1.</source>
        <translation>Ela lê a %1.</translation>
    </message>
    <message>
        <source>It writes at %1, and its datasheet gives %2.</source>
        <translation>Ela grava a %1, e a ficha técnica indica %2.</translation>
    </message>
    <message>
        <source>It writes at %1.</source>
        <translation>Ela grava a %1.</translation>
    </message>
    <message>
        <source>Its speed was not compared with a datasheet.</source>
        <translation>A velocidade não foi comparada com uma ficha técnica.</translation>
    </message>
    <message>
        <source>A virtual or network drive has no rated speed</source>
        <translation>Uma unidade virtual ou de rede não tem velocidade nominal</translation>
    </message>
    <message>
        <source>There is no datasheet to compare it with</source>
        <translation>Não há ficha técnica para comparar</translation>
    </message>
    <message>
        <source>Its speed was not measured.</source>
        <translation>A velocidade não foi medida.</translation>
    </message>
    <message>
        <source>This step was skipped or did not finish</source>
        <translation>Esta etapa foi pulada ou não terminou</translation>
    </message>
    <message>
        <source>The test did not give a speed that can be trusted</source>
        <translation>O teste não deu uma velocidade confiável</translation>
    </message>
    <message>
        <source>The connection limits its speed, which is not the drive&apos;s fault</source>
        <translation>A conexão limita a velocidade, o que não é culpa da unidade</translation>
    </message>
    <message>
        <source>Its top speed could not be measured on this connection.</source>
        <translation>Não foi possível medir a velocidade máxima nesta conexão.</translation>
    </message>
    <message>
        <source>It reads far below its rated speed</source>
        <translation>Ela lê muito abaixo da velocidade nominal</translation>
    </message>
    <message>
        <source>Make sure that the datasheet is the one for this model.</source>
        <translation>Confira se a ficha técnica é a deste modelo.</translation>
    </message>
    <message>
        <source>It reads below its rated speed, but not enough to be a fault</source>
        <translation>Ela lê abaixo da velocidade nominal, mas não a ponto de ser um defeito</translation>
    </message>
    <message>
        <source>Its real capacity was not checked.</source>
        <translation>A capacidade real não foi verificada.</translation>
    </message>
    <message>
        <source>If you can, rule out the cable or the card reader by trying another one.</source>
        <translation>Se puder, teste com outro cabo ou outro leitor de cartões para descartar essas causas.</translation>
    </message>
    <message>
        <source>The data may have come back from RAM instead of the drive</source>
        <translation>Os dados podem ter vindo da RAM, e não da unidade</translation>
    </message>
    <message>
        <source>The data check covered only %1 of its capacity.</source>
        <translation>A verificação de dados cobriu apenas %1 da capacidade.</translation>
    </message>
    <message>
        <source>A counterfeit drive could pass too, since it fails only when it is fuller.</source>
        <translation>Uma unidade falsificada também poderia passar, pois só falha quando está mais cheia.</translation>
    </message>
    <message>
        <source>To rule that out, empty the drive and check all of its free space.</source>
        <translation>Para descartar isso, esvazie a unidade e verifique todo o espaço livre.</translation>
    </message>
    <message>
        <source>That is %1 of its capacity.</source>
        <translation>Isso é %1 da capacidade.</translation>
    </message>
    <message>
        <source>Return it, because it holds less than it claims</source>
        <translation>Devolva a unidade, porque ela guarda menos do que declara</translation>
    </message>
    <message>
        <source>Return it, because it is failing</source>
        <translation>Devolva a unidade, porque ela está falhando</translation>
    </message>
    <message>
        <source>This drive is failing</source>
        <translation>Esta unidade está falhando</translation>
    </message>
    <message>
        <source>Return it, because it loses data</source>
        <translation>Devolva a unidade, porque ela perde dados</translation>
    </message>
    <message>
        <source>This drive loses data</source>
        <translation>Esta unidade perde dados</translation>
    </message>
    <message>
        <source>Return it, because it is damaged or worn out</source>
        <translation>Devolva a unidade, porque ela está danificada ou desgastada</translation>
    </message>
    <message>
        <source>This drive is damaged or worn out</source>
        <translation>Esta unidade está danificada ou desgastada</translation>
    </message>
    <message>
        <source>Return it, because it is not new</source>
        <translation>Devolva a unidade, porque ela não é nova</translation>
    </message>
    <message>
        <source>This drive is not new</source>
        <translation>Esta unidade não é nova</translation>
    </message>
    <message>
        <source>Return it, because it is much slower than advertised</source>
        <translation>Devolva a unidade, porque ela é muito mais lenta do que o anunciado</translation>
    </message>
    <message>
        <source>This drive is much slower than advertised</source>
        <translation>Esta unidade é muito mais lenta do que o anunciado</translation>
    </message>
    <message>
        <source>There is no verdict yet, because a test needs to be repeated</source>
        <translation>Ainda não há veredito, porque é preciso repetir um teste</translation>
    </message>
    <message>
        <source>There is no verdict yet, because too little was checked</source>
        <translation>Ainda não há veredito, porque muito pouco foi verificado</translation>
    </message>
    <message>
        <source>Health and earlier use</source>
        <translation>Saúde e uso anterior</translation>
    </message>
    <message>
        <source>This volume spans several drives, so Caudal cannot judge any one of them.</source>
        <translation>Este volume abrange várias unidades, então o Caudal não pode avaliar nenhuma delas separadamente.</translation>
    </message>
    <message>
        <source>It passed all three checks.</source>
        <translation>Ela passou nas três verificações.</translation>
    </message>
    <message>
        <source>It passed everything that Caudal could check.</source>
        <translation>Ela passou em tudo o que o Caudal conseguiu verificar.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Fique com ela</translation>
    </message>
    <message>
        <source>Copy any files that you need from it, and send the report to the seller.</source>
        <translation>Copie os arquivos de que precisar e envie o relatório ao vendedor.</translation>
    </message>
    <message>
        <source>The checks found no fault in this drive</source>
        <translation>As verificações não encontraram nenhum defeito nesta unidade</translation>
    </message>
    <message>
        <source>The results below are the grounds for returning it.</source>
        <translation>Os resultados abaixo são o motivo da devolução.</translation>
    </message>
    <message>
        <source>Type in the advertised speeds…</source>
        <translation>Digitar as velocidades anunciadas…</translation>
    </message>
    <message>
        <source>Start the check</source>
        <translation>Iniciar a verificação</translation>
    </message>
    <message>
        <source>I bought it used, or have already used it</source>
        <translation>Comprei usada ou já a usei</translation>
    </message>
    <message>
        <source>Check a new drive</source>
        <translation>Verificar uma unidade nova</translation>
    </message>
    <message>
        <source>Find out whether to keep it, while you can still return it.</source>
        <translation>Descubra se vale ficar com ela, enquanto ainda dá para devolver.</translation>
    </message>
    <message>
        <source>Caudal reads the drive&apos;s own record of faults, hours and data written.</source>
        <translation>O Caudal lê o registro de falhas, horas e dados gravados da própria unidade.</translation>
    </message>
    <message>
        <source>Caudal fills the drive and reads it all back. Only a full check can rule out a false capacity.</source>
        <translation>O Caudal enche a unidade e lê tudo de volta. Só uma verificação completa descarta uma capacidade falsa.</translation>
    </message>
    <message>
        <source>All of the free space</source>
        <translation>Todo o espaço livre</translation>
    </message>
    <message>
        <source>Only this much:</source>
        <translation>Só esta quantidade:</translation>
    </message>
    <message>
        <source>Amount to check</source>
        <translation>Quantidade a verificar</translation>
    </message>
    <message>
        <source>The quick test is compared with the link and with this datasheet: %1.</source>
        <translation>O teste rápido é comparado com o link e com esta ficha técnica: %1.</translation>
    </message>
    <message>
        <source>Caudal has no datasheet for this drive. Give it one to find out whether the drive is as fast as advertised.</source>
        <translation>O Caudal não tem a ficha técnica desta unidade. Informe uma para saber se ela é tão rápida quanto o anunciado.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Pular esta etapa</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Some data did not read back as written.</source>
        <translation>Alguns dados não foram lidos como foram gravados.</translation>
    </message>
    <message>
        <source>It was sold as new</source>
        <translation>Foi vendida como nova</translation>
    </message>
    <message>
        <source>I bought it used</source>
        <translation>Comprei usada</translation>
    </message>
    <message>
        <source>Read it with smartctl</source>
        <translation>Ler com o smartctl</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Keep the drive connected. You can use the other pages in the meantime.</source>
        <translation>Mantenha a unidade conectada. Enquanto isso, você pode usar as outras páginas.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Check this drive…</source>
        <translation>Verificar esta unidade…</translation>
    </message>
    <message>
        <source>Report for the seller…</source>
        <translation>Relatório para o vendedor…</translation>
    </message>
    <message>
        <source>Check a new drive…</source>
        <translation>Verificar uma unidade nova…</translation>
    </message>
    <message>
        <source>Keep it or return it?</source>
        <translation>Ficar com ela ou devolver?</translation>
    </message>
    <message>
        <source>--seller has fixed contents, so it takes no option that changes them.</source>
        <translation>--seller tem conteúdo fixo, então não aceita opções que o alterem.</translation>
    </message>
    <message>
        <source>--seller needs Caudal&apos;s own tests of one drive, and takes its datasheet too.</source>
        <translation>--seller precisa de testes do próprio Caudal de uma única unidade, e aceita também a ficha técnica dela.</translation>
    </message>
    <message>
        <source>Write the one-page report for the seller of a new drive</source>
        <translation>Gera o relatório de uma página para o vendedor de uma unidade nova</translation>
    </message>
    <message>
        <source>With --seller, the drive was bought used</source>
        <translation>Com --seller, indica que a unidade foi comprada usada</translation>
    </message>
    <message>
        <source>Portable SSD</source>
        <translation>SSD portátil</translation>
    </message>
    <message>
        <source>The capacity is estimated from the place on the drive where the losses begin.</source>
        <translation>A capacidade é estimada a partir do ponto da unidade em que as perdas começam.</translation>
    </message>
    <message>
        <source>“%1” has no read speed and is not in the catalogue. Give its read speed, or its exact name and capacity from the catalogue.</source>
        <translation>“%1” não tem velocidade de leitura e não está no catálogo. Informe a velocidade de leitura, ou o nome e a capacidade exatos do catálogo.</translation>
    </message>
    <message>
        <source>The column “%1” is empty. Give the drive a name.</source>
        <translation>A coluna “%1” está vazia. Dê um nome à unidade.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read. Write it like %3, or leave the cell empty.</source>
        <translation>Não é possível ler “%1” na coluna “%2”. Escreva como %3 ou deixe a célula vazia.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is ambiguous. Write it like %3, with no thousands separator.</source>
        <translation>“%1” na coluna “%2” é ambíguo. Escreva como %3, sem separador de milhares.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks around a value that contains the separator.</source>
        <translation>Ela tem mais células que o cabeçalho. Coloque entre aspas os valores que contêm o separador.</translation>
    </message>
    <message>
        <source>Line %1 of %2 was left out.</source>
        <translation>A linha %1 de %2 foi omitida.</translation>
    </message>
    <message>
        <source>The header on line %1 of %2 needs a column titled Name, and one titled Read or Price.</source>
        <translation>O cabeçalho na linha %1 de %2 precisa de uma coluna chamada Nome e de outra chamada Leitura ou Preço.</translation>
    </message>
    <message>
        <source>%1 is too large. A spreadsheet may have up to %2 rows and %3, so keep only the drives that you are considering.</source>
        <translation>%1 é grande demais. Uma planilha pode ter até %2 linhas e %3, então mantenha só as unidades que você está considerando.</translation>
    </message>
    <message>
        <source>These columns of %1 were ignored: %2.</source>
        <translation>Estas colunas de %1 foram ignoradas: %2.</translation>
    </message>
    <message>
        <source>No drive could be read from %1. It needs one row for each drive under its header.</source>
        <translation>Não foi possível ler nenhuma unidade de %1. É preciso ter uma linha por unidade abaixo do cabeçalho.</translation>
    </message>
    <message>
        <source>Shorter is better.</source>
        <translation>Quanto menor, melhor.</translation>
    </message>
    <message>
        <source>Only the fastest drives are shown.</source>
        <translation>Só aparecem as unidades mais rápidas.</translation>
    </message>
    <message>
        <source>The times allow for your %1 connection.</source>
        <translation>Os tempos levam em conta a sua conexão %1.</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Durabilidade</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n ano</numerusform>
            <numerusform>%n anos</numerusform>
        </translation>
    </message>
    <message>
        <source>After the cache</source>
        <translation>Após o cache</translation>
    </message>
    <message>
        <source>Write after the cache</source>
        <translation>Gravação após o cache</translation>
    </message>
    <message>
        <source>Warranty</source>
        <translation>Garantia</translation>
    </message>
    <message>
        <source>rated with many threads, so not comparable with a measurement</source>
        <translation>valor nominal com muitas threads, não comparável a uma medição</translation>
    </message>
    <message>
        <source>from the datasheet</source>
        <translation>segundo a ficha técnica</translation>
    </message>
    <message>
        <source>%1: rated figures use many threads, so they do not compare with measured ones</source>
        <translation>%1: os valores nominais usam muitas threads, então não são comparáveis aos medidos</translation>
    </message>
    <message>
        <source>%1: %2 and %3 are rated about the same</source>
        <translation>%1: %2 e %3 têm quase a mesma velocidade nominal</translation>
    </message>
    <message>
        <source>Your %1 connection limits it to about %2, and its time allows for that.</source>
        <translation>A sua conexão %1 a limita a cerca de %2, e o tempo já leva isso em conta.</translation>
    </message>
    <message>
        <source>Your drive loses data, so copy your files from it now.</source>
        <translation>Sua unidade perde dados: copie já os seus arquivos para outro lugar.</translation>
    </message>
    <message>
        <source>Your drive is failing, so copy your files from it now.</source>
        <translation>Sua unidade está falhando: copie já os seus arquivos para outro lugar.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>It starts a day&apos;s programs in %1.</source>
        <translation>Ela abre os programas de um dia em %1.</translation>
    </message>
    <message>
        <source>It stores and reads back %1 of video in %2.</source>
        <translation>Ela grava e relê %1 de vídeo em %2.</translation>
    </message>
    <message>
        <source>It reads and writes a large build&apos;s files in %1.</source>
        <translation>Ela lê e grava os arquivos de uma compilação grande em %1.</translation>
    </message>
    <message>
        <source>It loads %1 in %2.</source>
        <translation>Ela carrega %1 em %2.</translation>
    </message>
    <message>
        <source>It writes a backup of %1 in %2.</source>
        <translation>Ela grava um backup de %1 em %2.</translation>
    </message>
    <message>
        <source>Buy %1, at %2</source>
        <translation>Compre %1, por %2</translation>
    </message>
    <message>
        <source>None of the other drives meets your needs.</source>
        <translation>Nenhuma das outras unidades atende aos seus requisitos.</translation>
    </message>
    <message>
        <source>No drive here that meets your needs would be faster.</source>
        <translation>Nenhuma das unidades que atendem aos seus requisitos seria mais rápida.</translation>
    </message>
    <message>
        <source>%1 would take %2, and you would hardly notice the difference.</source>
        <translation>%1 levaria %2, e você mal notaria a diferença.</translation>
    </message>
    <message>
        <source>Your %1 connection limits any drive to about %2.</source>
        <translation>A sua conexão %1 limita qualquer unidade a cerca de %2.</translation>
    </message>
    <message>
        <source>Keep your drive</source>
        <translation>Fique com a sua unidade</translation>
    </message>
    <message>
        <source>Add a drive to compare</source>
        <translation>Adicione uma unidade para comparar</translation>
    </message>
    <message>
        <source>Add the drives that you are thinking of buying, with their prices.</source>
        <translation>Adicione as unidades que você pensa em comprar, com os preços.</translation>
    </message>
    <message>
        <source>A speed is missing</source>
        <translation>Falta uma velocidade</translation>
    </message>
    <message>
        <source>Run the quick test on these drives, or enter their rated speeds: %1.</source>
        <translation>Faça o teste rápido nestas unidades ou informe as velocidades nominais delas: %1.</translation>
    </message>
    <message>
        <source>Add prices to get a recommendation</source>
        <translation>Adicione preços para receber uma recomendação</translation>
    </message>
    <message>
        <source>A recommendation needs the prices of these: %1.</source>
        <translation>Para dar uma recomendação, faltam os preços destas: %1.</translation>
    </message>
    <message>
        <source>Caudal does not convert currencies. Give the prices and any budget in the same one.</source>
        <translation>O Caudal não converte moedas. Informe os preços e o orçamento, se houver, na mesma moeda.</translation>
    </message>
    <message>
        <source>A capacity is missing</source>
        <translation>Falta uma capacidade</translation>
    </message>
    <message>
        <source>Give the capacity of these drives, or ask for no minimum: %1.</source>
        <translation>Informe a capacidade destas unidades ou retire o mínimo: %1.</translation>
    </message>
    <message>
        <source>No drive here meets your needs</source>
        <translation>Nenhuma destas unidades atende aos seus requisitos</translation>
    </message>
    <message>
        <source>Everyday use</source>
        <translation>Uso diário</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Compilação</translation>
    </message>
    <message>
        <source>Datasets and AI</source>
        <translation>Dados e IA</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Time to start a day&apos;s programs</source>
        <translation>Tempo para abrir os programas de um dia</translation>
    </message>
    <message>
        <source>Time to store and read back %1 of video</source>
        <translation>Tempo para gravar e reler %1 de vídeo</translation>
    </message>
    <message>
        <source>Time to read and write a large build&apos;s files</source>
        <translation>Tempo para ler e gravar os arquivos de uma compilação grande</translation>
    </message>
    <message>
        <source>Time to write a backup of %1</source>
        <translation>Tempo para gravar um backup de %1</translation>
    </message>
    <message>
        <source>The task is %1 small reads, one at a time, and %2 of sequential reads.</source>
        <translation>A tarefa consiste em %1 leituras pequenas, uma por vez, e %2 de leitura sequencial.</translation>
    </message>
    <message>
        <source>The task is to write %1 sequentially and then read it.</source>
        <translation>A tarefa consiste em gravar %1 em sequência e depois lê-los.</translation>
    </message>
    <message>
        <source>The task is %1 small reads, one at a time, and %2 of sequential writes.</source>
        <translation>A tarefa consiste em %1 leituras pequenas, uma por vez, e %2 de gravação sequencial.</translation>
    </message>
    <message>
        <source>The task is to read %1 sequentially.</source>
        <translation>A tarefa consiste em ler %1 em sequência.</translation>
    </message>
    <message>
        <source>The task is to write %1 sequentially.</source>
        <translation>A tarefa consiste em gravar %1 em sequência.</translation>
    </message>
    <message>
        <source>Use: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Minimum capacity: %1</source>
        <translation>Capacidade mínima: %1</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>Orçamento: %1</translation>
    </message>
    <message>
        <source>Best choice</source>
        <translation>Melhor opção</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Acima do orçamento</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Pequena demais</translation>
    </message>
    <message>
        <source>Loses data</source>
        <translation>Perde dados</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>Sem preço</translation>
    </message>
    <message>
        <source>Other currency</source>
        <translation>Outra moeda</translation>
    </message>
    <message>
        <source>Capacity unknown</source>
        <translation>Capacidade desconhecida</translation>
    </message>
    <message>
        <source>Limited to %1</source>
        <translation>Limitada a %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>Portátil</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>Data center</translation>
    </message>
    <message>
        <source>Tick the drives that you want. The speeds are the makers&apos; rated peaks.</source>
        <translation>Marque as unidades que quiser. As velocidades são os picos nominais dos fabricantes.</translation>
    </message>
    <message>
        <source>Choose your drive. The speeds are the makers&apos; rated peaks.</source>
        <translation>Escolha a sua unidade. As velocidades são os picos nominais dos fabricantes.</translation>
    </message>
    <message>
        <source>Type it in…</source>
        <translation>Digitar os dados…</translation>
    </message>
    <message>
        <source>No drive of this kind matches “%1”</source>
        <translation>Nenhuma unidade deste tipo corresponde a “%1”</translation>
    </message>
    <message>
        <source>No drive in the catalogue matches “%1”</source>
        <translation>Nenhuma unidade do catálogo corresponde a “%1”</translation>
    </message>
    <message>
        <source>Choose “All” to see the drives of other kinds that match.</source>
        <translation>Escolha “Todas” para ver as unidades de outros tipos que correspondem.</translation>
    </message>
    <message>
        <source>Try fewer words, or type in the figures from its datasheet.</source>
        <translation>Tente com menos palavras ou digite os valores da ficha técnica.</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) chosen: %1</source>
        <translation>
            <numerusform>%n unidade escolhida: %1</numerusform>
            <numerusform>%n unidades escolhidas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Datasheet of %1…</source>
        <translation>Ficha técnica de %1…</translation>
    </message>
    <message>
        <source>Tick a drive first.</source>
        <translation>Marque uma unidade primeiro.</translation>
    </message>
    <message>
        <source>Search, such as 990 2tb</source>
        <translation>Pesquise, por exemplo, 990 2tb</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Warranty, in years</source>
        <translation>Garantia, em anos</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translation>Ações para %1</translation>
    </message>
    <message>
        <source>Edit its figures…</source>
        <translation>Editar seus valores…</translation>
    </message>
    <message>
        <source>Remove from the comparison</source>
        <translation>Remover da comparação</translation>
    </message>
    <message>
        <source>The drive that you have now</source>
        <translation>A unidade que você tem hoje</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Nenhuma destas</translation>
    </message>
    <message>
        <source>One-page summary…</source>
        <translation>Resumo de uma página…</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>De uma planilha…</translation>
    </message>
    <message>
        <source>Choose a spreadsheet saved as CSV</source>
        <translation>Escolha uma planilha salva como CSV</translation>
    </message>
    <message>
        <source>Unnamed comparison</source>
        <translation>Comparação sem nome</translation>
    </message>
    <message>
        <source>A comparison is saved as you change it.</source>
        <translation>A comparação é salva à medida que você a altera.</translation>
    </message>
    <message>
        <source>Name this comparison…</source>
        <translation>Dar nome a esta comparação…</translation>
    </message>
    <message>
        <source>Name this comparison</source>
        <translation>Dar nome a esta comparação</translation>
    </message>
    <message>
        <source>New comparison…</source>
        <translation>Nova comparação…</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>Nova comparação</translation>
    </message>
    <message>
        <source>Delete this comparison…</source>
        <translation>Excluir esta comparação…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Main use</source>
        <translation>Uso principal</translation>
    </message>
    <message>
        <source>Minimum capacity</source>
        <translation>Capacidade mínima</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Orçamento</translation>
    </message>
    <message>
        <source>Per TB</source>
        <translation>Por TB</translation>
    </message>
    <message>
        <source>The drive that you have now; it takes no --price</source>
        <translation>A unidade que você tem hoje; não leva --price</translation>
    </message>
    <message>
        <source>The least capacity that you need, such as 2TB</source>
        <translation>A capacidade mínima de que você precisa, como 2TB</translation>
    </message>
    <message>
        <source>The most that you would pay, such as 200EUR</source>
        <translation>O máximo que você pagaria, como 1200BRL</translation>
    </message>
    <message>
        <source>%1 holds several drives. Give --current a file with only the one that you have.</source>
        <translation>%1 contém várias unidades. Passe para --current um arquivo só com a que você tem.</translation>
    </message>
    <message>
        <source>Say which drive to buy, and compare their figures</source>
        <translation>Diz qual unidade comprar e compara seus valores</translation>
    </message>
    <message>
        <source>Prices are not saved with results. To use them, give the spreadsheet to caudal compare or drop it on the window.</source>
        <translation>Os preços não são salvos com os resultados. Para usá-los, passe a planilha para caudal compare ou solte-a na janela.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 e mais %n</numerusform>
            <numerusform>%1 e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncompressed 10-bit %1</source>
        <translation>Sem compressão, 10 bits, %1</translation>
    </message>
    <message>
        <source>%1 is not the recording of a job. Choose a file that Caudal&apos;s monitor saved.</source>
        <translation>%1 não é o registro de uma tarefa. Escolha um arquivo salvo pelo monitor do Caudal.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2. Check its name and its permissions.</source>
        <translation>Não é possível executar %1: %2. Verifique o nome e as permissões.</translation>
    </message>
    <message>
        <source>served by the kernel&apos;s cache</source>
        <translation>atendido pelo cache do kernel</translation>
    </message>
    <message>
        <source>Database commits</source>
        <translation>Commits de banco de dados</translation>
    </message>
    <message>
        <source>A database waits after every change until the drive confirms that it is safely stored.</source>
        <translation>Após cada alteração, um banco de dados espera a unidade confirmar que ela foi gravada.</translation>
    </message>
    <message>
        <source>Commits per second</source>
        <translation>Commits por segundo</translation>
    </message>
    <message>
        <source>Average commit</source>
        <translation>Duração média de um commit</translation>
    </message>
    <message>
        <source>99% of commits took under</source>
        <translation>99% dos commits levaram menos de</translation>
    </message>
    <message>
        <source>etcd&apos;s limit is %1</source>
        <translation>o limite do etcd é %1</translation>
    </message>
    <message>
        <source>etcd, the database behind Kubernetes, asks that 99% take under %1.</source>
        <translation>O etcd, o banco de dados do Kubernetes, pede que 99% levem menos de %1.</translation>
    </message>
    <message>
        <source>99% of commits took under %1.</source>
        <translation>99% dos commits levaram menos de %1.</translation>
    </message>
    <message>
        <source>A commit took %1 on average.</source>
        <translation>Um commit levou %1 em média.</translation>
    </message>
    <message>
        <source>This drive commits too slowly for a busy database</source>
        <translation>Esta unidade confirma as alterações devagar demais para um banco de dados exigente</translation>
    </message>
    <message>
        <source>There were too few commits to judge the slowest ones</source>
        <translation>Houve poucos commits para avaliar os mais lentos</translation>
    </message>
    <message>
        <source>This drive commits quickly enough for a database</source>
        <translation>Esta unidade confirma as alterações com rapidez suficiente para um banco de dados</translation>
    </message>
    <message>
        <source>Commit test</source>
        <translation>Teste de commits</translation>
    </message>
    <message>
        <source>Is it fast enough for a database?</source>
        <translation>Serve para um banco de dados?</translation>
    </message>
    <message>
        <source>Appends small records and waits for each one to be safely stored (fdatasync), as a database does with its log.</source>
        <translation>Acrescenta registros pequenos e espera cada um ser gravado de fato (fdatasync), como um banco de dados faz com seu log.</translation>
    </message>
    <message>
        <source>How long the slowest commits took</source>
        <translation>Quanto levaram os commits mais lentos</translation>
    </message>
    <message>
        <source>Each commit is a small append and a flush. The line ends where there are too few samples</source>
        <translation>Cada commit é uma gravação pequena e um esvaziamento do cache. A linha termina onde há poucas amostras</translation>
    </message>
    <message>
        <source>etcd&apos;s limit for p99</source>
        <translation>Limite do etcd para p99</translation>
    </message>
    <message>
        <source>Create the files</source>
        <translation>Criar os arquivos</translation>
    </message>
    <message>
        <source>This is like unpacking or checking out a project. The time includes the flush to the drive.</source>
        <translation>É como descompactar ou clonar um projeto. O tempo inclui o esvaziamento do cache para a unidade.</translation>
    </message>
    <message>
        <source>Check their dates</source>
        <translation>Consultar as datas</translation>
    </message>
    <message>
        <source>A build tool does this (stat) to find out which files have changed.</source>
        <translation>Uma ferramenta de compilação faz isso (stat) para saber quais arquivos mudaram.</translation>
    </message>
    <message>
        <source>Read the files</source>
        <translation>Ler os arquivos</translation>
    </message>
    <message>
        <source>This is like the first build or search after the computer starts.</source>
        <translation>É como a primeira compilação ou busca depois de ligar o computador.</translation>
    </message>
    <message>
        <source>Delete the files</source>
        <translation>Excluir os arquivos</translation>
    </message>
    <message>
        <source>This is like cleaning a build folder. The time includes the flush to the drive.</source>
        <translation>É como limpar uma pasta de compilação. O tempo inclui o esvaziamento do cache para a unidade.</translation>
    </message>
    <message>
        <source>Creating and deleting include the flush to the drive. The file system and the processor affect these times as much as the drive does.</source>
        <translation>Criar e excluir incluem o esvaziamento do cache para a unidade. O sistema de arquivos e o processador influem nesses tempos tanto quanto a unidade.</translation>
    </message>
    <message>
        <source>The kernel&apos;s cache served %1, so that says nothing about the drive.</source>
        <translation>O cache do kernel atendeu %1, portanto isso não diz nada sobre a unidade.</translation>
    </message>
    <message>
        <source>This drive unpacks %1 small files in %2</source>
        <translation>Esta unidade descompacta %1 arquivos pequenos em %2</translation>
    </message>
    <message>
        <source>%1 files, %2 per second</source>
        <translation>%1 arquivos, %2 por segundo</translation>
    </message>
    <message>
        <source>Source tree test</source>
        <translation>Teste de código-fonte</translation>
    </message>
    <message>
        <source>How does it cope with source code?</source>
        <translation>Como ela se sai com código-fonte?</translation>
    </message>
    <message>
        <source>Creates, checks, reads and deletes tens of thousands of small files, as programmers&apos; tools do.</source>
        <translation>Cria, consulta, lê e exclui dezenas de milhares de arquivos pequenos, como fazem as ferramentas de programação.</translation>
    </message>
    <message>
        <source>The video test needs a file of at least %1.</source>
        <translation>O teste de vídeo precisa de um arquivo de pelo menos %1.</translation>
    </message>
    <message>
        <source>Video playback</source>
        <translation>Reprodução de vídeo</translation>
    </message>
    <message>
        <source>Several streams play at once, until a frame arrives too late to be shown.</source>
        <translation>Vários fluxos são reproduzidos ao mesmo tempo, até um quadro chegar tarde demais para ser exibido.</translation>
    </message>
    <message>
        <source>This drive cannot play even one stream without a late frame</source>
        <translation>Esta unidade não consegue reproduzir nem um fluxo sem quadros atrasados</translation>
    </message>
    <message numerus="yes">
        <source>This drive plays %n stream(s) at once with no late frame</source>
        <translation>
            <numerusform>Esta unidade reproduz %n fluxo sem quadros atrasados</numerusform>
            <numerusform>Esta unidade reproduz %n fluxos ao mesmo tempo sem quadros atrasados</numerusform>
        </translation>
    </message>
    <message>
        <source>Streams with no late frame</source>
        <translation>Fluxos sem quadros atrasados</translation>
    </message>
    <message>
        <source>Speed that one stream needs</source>
        <translation>Velocidade que um fluxo exige</translation>
    </message>
    <message>
        <source>The format was %1. Only the reading was timed: your processor must also keep up with decoding. “My work” gives the figures for other formats.</source>
        <translation>O formato foi %1. Só a leitura foi medida: o processador também precisa dar conta da decodificação. “Meu trabalho” mostra os números de outros formatos.</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Fluxos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>Late frames</source>
        <translation>Quadros atrasados</translation>
    </message>
    <message>
        <source>no late frame</source>
        <translation>nenhum quadro atrasado</translation>
    </message>
    <message numerus="yes">
        <source>%n late frame(s)</source>
        <translation>
            <numerusform>%n quadro atrasado</numerusform>
            <numerusform>%n quadros atrasados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s)</source>
        <translation>
            <numerusform>%n fluxo</numerusform>
            <numerusform>%n fluxos</numerusform>
        </translation>
    </message>
    <message>
        <source>The speed that each number of streams needed</source>
        <translation>A velocidade que cada número de fluxos exigiu</translation>
    </message>
    <message>
        <source>%1, %2, %3 fps</source>
        <translation>%1, %2, %3 fps</translation>
    </message>
    <message>
        <source>Video test</source>
        <translation>Teste de vídeo</translation>
    </message>
    <message>
        <source>How many videos can it play at once?</source>
        <translation>Quantos vídeos ela reproduz de uma vez?</translation>
    </message>
    <message>
        <source>Reads several streams at the pace of ProRes 422 HQ video, and finds the most that play with no late frame.</source>
        <translation>Lê vários fluxos no ritmo de um vídeo ProRes 422 HQ e descobre quantos são reproduzidos sem quadros atrasados.</translation>
    </message>
    <message>
        <source>Watched on %1</source>
        <translation>Data da observação: %1</translation>
    </message>
    <message>
        <source>Of the time watched</source>
        <translation>Do tempo observado</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Processando</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>range of figures</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>On %1 it would take about %2 (%3).</source>
        <translation>Em %1, levaria cerca de %2 (%3).</translation>
    </message>
    <message>
        <source>Even on the fastest drive, it would take at least %1.</source>
        <translation>Mesmo na unidade mais rápida, levaria pelo menos %1.</translation>
    </message>
    <message>
        <source>There is no prediction for %1, because it lacks a trustworthy read or write speed. Run a quick test on it.</source>
        <translation>Não há previsão para %1, porque falta uma velocidade confiável de leitura ou de gravação. Faça um teste rápido nela.</translation>
    </message>
    <message>
        <source>Job of %1</source>
        <translation>Tarefa de %1</translation>
    </message>
    <message>
        <source>Your job took %1, and waited for the drive for %2.</source>
        <translation>Sua tarefa levou %1 e esperou pela unidade durante %2.</translation>
    </message>
    <message>
        <source>In %1 of watching, programs waited for the drive for %2.</source>
        <translation>Em %1 de observação, os programas esperaram pela unidade durante %2.</translation>
    </message>
    <message>
        <source>A faster drive would help: the drive is the limit</source>
        <translation>Uma unidade mais rápida ajudaria: o limite é a unidade</translation>
    </message>
    <message>
        <source>A faster drive could save about %1 of the time</source>
        <translation>Uma unidade mais rápida poderia poupar cerca de %1 do tempo</translation>
    </message>
    <message>
        <source>A faster drive would not help: the processor is the limit</source>
        <translation>Uma unidade mais rápida não ajudaria: o limite é o processador</translation>
    </message>
    <message>
        <source>A faster local drive would not help: the wait is for other storage</source>
        <translation>Uma unidade local mais rápida não ajudaria: a espera é por outro armazenamento</translation>
    </message>
    <message>
        <source>Programs waited for files that are on no local drive, such as a network share.</source>
        <translation>Os programas esperaram por arquivos que não estão em uma unidade local, como os de uma pasta de rede.</translation>
    </message>
    <message>
        <source>That was too short to judge</source>
        <translation>Foi curto demais para avaliar</translation>
    </message>
    <message>
        <source>Caudal needs to watch a job for at least half a second.</source>
        <translation>O Caudal precisa observar uma tarefa por pelo menos meio segundo.</translation>
    </message>
    <message>
        <source>The command ended with status %1</source>
        <translation>O comando terminou com o código %1</translation>
    </message>
    <message>
        <source>It failed or was stopped, so these figures may cover only a part of the job.</source>
        <translation>Ele falhou ou foi interrompido, portanto estes números podem cobrir só uma parte da tarefa.</translation>
    </message>
    <message>
        <source>Other programs used the drive too</source>
        <translation>Outros programas também usaram a unidade</translation>
    </message>
    <message>
        <source>They moved about %1 while your job ran. Close them and watch it again for a surer answer.</source>
        <translation>Eles transferiram cerca de %1 durante a sua tarefa. Feche-os e observe de novo para ter uma resposta mais segura.</translation>
    </message>
    <message>
        <source>Most of the job&apos;s data was already in RAM</source>
        <translation>A maior parte dos dados da tarefa já estava na RAM</translation>
    </message>
    <message>
        <source>About %1 of what it read did not come from a drive. After a restart, or with more data than fits in RAM, the drive would matter more.</source>
        <translation>Cerca de %1 do que ela leu não veio de uma unidade. Após reiniciar, ou com mais dados do que cabem na RAM, a unidade importaria mais.</translation>
    </message>
    <message>
        <source>The job ended before its data was stored</source>
        <translation>A tarefa terminou antes de seus dados serem gravados</translation>
    </message>
    <message>
        <source>About %1 had not reached a drive yet. To count that time too, end your command with “sync”.</source>
        <translation>Faltavam cerca de %1 para chegar a uma unidade. Para contar também esse tempo, termine o comando com “sync”.</translation>
    </message>
    <message>
        <source>Time to run “%1”</source>
        <translation>Tempo de execução de “%1”</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>As watched</source>
        <translation>Como foi observado</translation>
    </message>
    <message>
        <source>Estimated from its test</source>
        <translation>Estimado a partir do teste</translation>
    </message>
    <message>
        <source>It runs your job in %1.</source>
        <translation>Ela executa a sua tarefa em %1.</translation>
    </message>
    <message>
        <source>My job</source>
        <translation>Minha tarefa</translation>
    </message>
    <message>
        <source>The task is your own job, which took %1 when it was watched.</source>
        <translation>É usada a sua própria tarefa, que levou %1 quando foi observada.</translation>
    </message>
    <message>
        <source>This is estimated from a read speed of %1, with %2 kept in reserve.</source>
        <translation>A estimativa parte de uma velocidade de leitura de %1, com %2 de reserva.</translation>
    </message>
    <message numerus="yes">
        <source>The video test played %n stream(s) of %1.</source>
        <translation>
            <numerusform>O teste de vídeo reproduziu %n fluxo de %1.</numerusform>
            <numerusform>O teste de vídeo reproduziu %n fluxos de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A hard disk loses time between streams, so it may play fewer.</source>
        <translation>Um HD perde tempo ao passar de um fluxo a outro, portanto pode reproduzir menos.</translation>
    </message>
    <message>
        <source>This is estimated from the write speed after the cache, %1, with %2 kept in reserve.</source>
        <translation>A estimativa parte da velocidade de gravação após o cache, %1, com %2 de reserva.</translation>
    </message>
    <message>
        <source>This is estimated from a write speed of %1, with %2 kept in reserve.</source>
        <translation>A estimativa parte de uma velocidade de gravação de %1, com %2 de reserva.</translation>
    </message>
    <message>
        <source>The source drive holds the copy back, because it reads at %1.</source>
        <translation>A unidade de origem segura a cópia, porque lê a %1.</translation>
    </message>
    <message>
        <source>This drive&apos;s write cache fills after %1, and it then writes at %2.</source>
        <translation>O cache de gravação desta unidade enche após %1, e depois ela grava a %2.</translation>
    </message>
    <message>
        <source>Copying %1 to this drive takes about %2</source>
        <translation>Copiar %1 para esta unidade leva cerca de %2</translation>
    </message>
    <message>
        <source>Copy %1 to it</source>
        <translation>Copiar %1 para ela</translation>
    </message>
    <message>
        <source>slows down after %1</source>
        <translation>fica mais lenta após %1</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>não cabe</translation>
    </message>
    <message>
        <source>There is no estimate yet</source>
        <translation>Ainda não há uma estimativa</translation>
    </message>
    <message>
        <source>A speed that it needs has not been measured, or was not the drive&apos;s own.</source>
        <translation>Uma das velocidades necessárias não foi medida, ou não era a da própria unidade.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Muito lenta</translation>
    </message>
    <message>
        <source>It is too slow to play %1 in 4K</source>
        <translation>Ela é lenta demais para reproduzir %1 em 4K</translation>
    </message>
    <message>
        <source>It is too slow to record %1 in 4K</source>
        <translation>Ela é lenta demais para gravar %1 em 4K</translation>
    </message>
    <message numerus="yes">
        <source>It can play %n stream(s) of %1 in 4K</source>
        <translation>
            <numerusform>Ela reproduz %n fluxo de %1 em 4K</numerusform>
            <numerusform>Ela reproduz %n fluxos de %1 em 4K</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can record %n stream(s) of %1 in 4K</source>
        <translation>
            <numerusform>Ela grava %n fluxo de %1 em 4K</numerusform>
            <numerusform>Ela grava %n fluxos de %1 em 4K</numerusform>
        </translation>
    </message>
    <message>
        <source>The data does not fit</source>
        <translation>Os dados não cabem</translation>
    </message>
    <message>
        <source>This drive holds %1 in all.</source>
        <translation>Esta unidade tem %1 no total.</translation>
    </message>
    <message>
        <source>The data does not fit in the free space</source>
        <translation>Os dados não cabem no espaço livre</translation>
    </message>
    <message>
        <source>At its latest test, this drive had at most %1 free.</source>
        <translation>No último teste, esta unidade tinha no máximo %1 livres.</translation>
    </message>
    <message>
        <source>Load a 70B model (4-bit)</source>
        <translation>Carregar um modelo 70B (4 bits)</translation>
    </message>
    <message>
        <source>Unpack small files</source>
        <translation>Descompactar arquivos pequenos</translation>
    </message>
    <message>
        <source>Unpack %1 small files</source>
        <translation>Descompactar %1 arquivos pequenos</translation>
    </message>
    <message>
        <source>Streams that it can play at %1 fps</source>
        <translation>Fluxos que ela reproduz a %1 fps</translation>
    </message>
    <message>
        <source>Streams that it can record at %1 fps</source>
        <translation>Fluxos que ela grava a %1 fps</translation>
    </message>
    <message>
        <source>Time to load a language model from %1</source>
        <translation>Tempo de carregamento de um modelo de linguagem a partir de %1</translation>
    </message>
    <message>
        <source>Estimated from a read speed of %1. A model that is already in RAM loads faster.</source>
        <translation>Estimado a partir de uma velocidade de leitura de %1. Um modelo que já está na RAM carrega mais rápido.</translation>
    </message>
    <message>
        <source>Time to load a language model</source>
        <translation>Tempo de carregamento de um modelo de linguagem</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modelo de linguagem</translation>
    </message>
    <message>
        <source>%1, %2-bit</source>
        <translation>%1, %2 bits</translation>
    </message>
    <message>
        <source>Seconds, log scale</source>
        <translation>Segundos, escala logarítmica</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>How a copy of %1 to %2 proceeds</source>
        <translation>Como avança uma cópia de %1 para %2</translation>
    </message>
    <message>
        <source>The cache is full after %1</source>
        <translation>O cache enche após %1</translation>
    </message>
    <message>
        <source>What this drive can do for your work</source>
        <translation>O que esta unidade pode fazer pelo seu trabalho</translation>
    </message>
    <message>
        <source>Stop the job</source>
        <translation>Parar a tarefa</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Parar de observar</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Abrir um registro…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Abrir um registro</translation>
    </message>
    <message>
        <source>Would a faster drive help your own job?</source>
        <translation>Uma unidade mais rápida ajudaria a sua própria tarefa?</translation>
    </message>
    <message>
        <source>Type a command above. For a job in another program, such as a video export, start watching here, do the job, and then stop.</source>
        <translation>Digite um comando acima. Para uma tarefa em outro programa, como exportar um vídeo, comece a observar aqui, faça a tarefa e depois pare.</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>Começar a observar</translation>
    </message>
    <message>
        <source>For example: make -j8</source>
        <translation>Por exemplo: make -j8</translation>
    </message>
    <message>
        <source>Run and watch</source>
        <translation>Executar e observar</translation>
    </message>
    <message>
        <source>Choose the folder that the command runs in</source>
        <translation>Escolha a pasta em que o comando é executado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>Na pasta</translation>
    </message>
    <message>
        <source>Watch without a command</source>
        <translation>Observar sem comando</translation>
    </message>
    <message>
        <source>Caudal is watching</source>
        <translation>O Caudal está observando</translation>
    </message>
    <message>
        <source>The verdict will appear when your command ends.</source>
        <translation>O veredito aparecerá quando o comando terminar.</translation>
    </message>
    <message>
        <source>Do your job now, and stop watching as soon as it ends.</source>
        <translation>Faça a sua tarefa agora e pare de observar assim que ela terminar.</translation>
    </message>
    <message>
        <source>The end of the command&apos;s output</source>
        <translation>O final da saída do comando</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exportar um relatório…</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>Salvar o registro…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Delete this recording?</source>
        <translation>Excluir este registro?</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Predict its time on</source>
        <translation>Prever o tempo em</translation>
    </message>
    <message>
        <source>Choose a drive for this job</source>
        <translation>Escolher uma unidade para esta tarefa</translation>
    </message>
    <message>
        <source>Rename this job</source>
        <translation>Renomear esta tarefa</translation>
    </message>
    <message>
        <source>Price of this drive</source>
        <translation>Preço desta unidade</translation>
    </message>
    <message>
        <source>Price of the other drive</source>
        <translation>Preço da outra unidade</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>About my work</source>
        <translation>Sobre o meu trabalho</translation>
    </message>
    <message>
        <source>See what a drive can do for the jobs that you run.</source>
        <translation>Veja o que uma unidade pode fazer pelas tarefas que você executa.</translation>
    </message>
    <message>
        <source>This drive is an example from the catalogue. Test yours to see its own figures.</source>
        <translation>Esta unidade é um exemplo do catálogo. Teste a sua para ver os números dela.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Cópias</translation>
    </message>
    <message>
        <source>Builds and databases</source>
        <translation>Compilação e bancos de dados</translation>
    </message>
    <message>
        <source>Measure it</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Run it while Caudal watches. You will see how long it waited for the drive, and how long it would take on another.</source>
        <translation>Execute-a enquanto o Caudal observa. Você verá quanto ela esperou pela unidade e quanto levaria em outra.</translation>
    </message>
    <message>
        <source>Watch a job…</source>
        <translation>Observar uma tarefa…</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>video</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>video</comment>
        <translation>Gravar</translation>
    </message>
    <message>
        <source>A drive that is fast enough</source>
        <translation>Uma unidade rápida o bastante</translation>
    </message>
    <message>
        <source>Size of the copy or backup</source>
        <translation>Tamanho da cópia ou do backup</translation>
    </message>
    <message>
        <source>Copy from</source>
        <translation>Copiar de</translation>
    </message>
    <message>
        <source>This cannot be estimated from the drive&apos;s speeds: it takes the test “%1”.</source>
        <translation>Não dá para estimar isso pelas velocidades da unidade: é preciso fazer o “%1”.</translation>
    </message>
    <message>
        <source>One stream needs %1.</source>
        <translation>Um fluxo exige %1.</translation>
    </message>
    <message>
        <source>Cannot keep the command&apos;s output in %1. Free some space there.</source>
        <translation>Não é possível guardar a saída do comando em %1. Libere espaço lá.</translation>
    </message>
    <message>
        <source>What the drive is for: %1, or a file that caudal monitor saved</source>
        <translation>Para que serve a unidade: %1, ou um arquivo salvo por caudal monitor</translation>
    </message>
    <message>
        <source>“%1” was not expected here. To run a command, put -- before it.</source>
        <translation>“%1” não era esperado aqui. Para executar um comando, coloque -- antes dele.</translation>
    </message>
    <message>
        <source>Give only one of --seconds, --open and a command.</source>
        <translation>Informe só uma destas opções: --seconds, --open ou um comando.</translation>
    </message>
    <message>
        <source>Watch your own job, and say whether a faster drive would help</source>
        <translation>Observar a sua própria tarefa e dizer se uma unidade mais rápida ajudaria</translation>
    </message>
    <message>
        <source>A drive to predict the job&apos;s time on; give it again for more drives</source>
        <translation>Uma unidade em que prever o tempo da tarefa; repita a opção para mais unidades</translation>
    </message>
    <message>
        <source>With no command, how long to watch the whole machine (default 10 seconds)</source>
        <translation>Sem comando, por quanto tempo observar o computador todo (padrão: 10 segundos)</translation>
    </message>
    <message>
        <source>Judge a saved recording instead</source>
        <translation>Avaliar um registro salvo</translation>
    </message>
    <message>
        <source>A name for the job</source>
        <translation>Um nome para a tarefa</translation>
    </message>
    <message>
        <source>Also save the recording to this file</source>
        <translation>Salvar o registro também neste arquivo</translation>
    </message>
    <message>
        <source>Do not add this recording to your saved jobs</source>
        <translation>Não adicionar este registro às suas tarefas salvas</translation>
    </message>
    <message>
        <source>These results are of different drives. Give the results of one drive, or use caudal compare.</source>
        <translation>Estes resultados são de unidades diferentes. Informe os resultados de uma só unidade, ou use caudal compare.</translation>
    </message>
    <message>
        <source>Give --fps a number from 1 to 1000.</source>
        <translation>Informe em --fps um número de 1 a 1000.</translation>
    </message>
    <message>
        <source>Show what one drive can do for video, copies and language models</source>
        <translation>Mostrar o que uma unidade pode fazer com vídeo, cópias e modelos de linguagem</translation>
    </message>
    <message>
        <source>The size of a copy to the drive (default 500GB)</source>
        <translation>O tamanho de uma cópia para a unidade (padrão: 500GB)</translation>
    </message>
    <message>
        <source>The drive that the copy comes from</source>
        <translation>A unidade de onde vem a cópia</translation>
    </message>
    <message>
        <source>The frame rate for the tables of video (default 24)</source>
        <translation>Os quadros por segundo das tabelas de vídeo (padrão: 24)</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>Estudante %1</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Choose the folder that holds only the results.</source>
        <translation>%1 contém mais de %2 arquivos. Escolha a pasta que contém só os resultados.</translation>
    </message>
    <message>
        <source>Each square is %1 GPU-hours</source>
        <translation>Cada quadrado vale %1 horas de GPU</translation>
    </message>
    <message>
        <source>%1 hours is the most that one researcher may request on Expanse, in San Diego. What is said of Voyager is second-hand.</source>
        <translation>%1 horas é o máximo que um pesquisador pode solicitar no Expanse, em San Diego. O que se diz do Voyager é de segunda mão.</translation>
    </message>
    <message>
        <source>Fast cache</source>
        <translation>Cache rápido</translation>
    </message>
    <message>
        <source>None</source>
        <comment>cache</comment>
        <translation>Não tem</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>No início</translation>
    </message>
    <message>
        <source>What happens to an SSD&apos;s speed in a very long write.</source>
        <translation>O que acontece com a velocidade de um SSD em uma gravação muito longa.</translation>
    </message>
    <message>
        <source>For checkpoints, also ask for the endurance (DWPD) and for power-loss protection, which consumer drives seldom have.</source>
        <translation>Para checkpoints, pergunte também pela durabilidade (DWPD) e pela proteção contra queda de energia, rara em unidades de consumo.</translation>
    </message>
    <message>
        <source>Drives that filter</source>
        <translation>Unidades que filtram</translation>
    </message>
    <message numerus="yes">
        <source>Sending %1 from %n drive(s) to the GPU</source>
        <translation>
            <numerusform>Envio de %1 de %n unidade para a GPU</numerusform>
            <numerusform>Envio de %1 de %n unidades para a GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Four routes from the drive to the GPU, and the time that each takes.</source>
        <translation>Quatro rotas da unidade até a GPU, e o tempo que cada uma leva.</translation>
    </message>
    <message>
        <source>Filter at the drive</source>
        <translation>Filtrar na unidade</translation>
    </message>
    <message>
        <source>Simulation with PCIe 5.0 drives and one channel of DDR5. It counts each write to memory and each read from it.</source>
        <translation>Simulação com unidades PCIe 5.0 e um canal de DDR5. Conta cada gravação e cada leitura na memória.</translation>
    </message>
    <message>
        <source>Waiting for data</source>
        <translation>Esperando dados</translation>
    </message>
    <message>
        <source>The drive reads the next batch while the GPU computes</source>
        <translation>A unidade lê o próximo lote enquanto a GPU processa</translation>
    </message>
    <message>
        <source>The next batch, %1</source>
        <translation>O próximo lote, de %1</translation>
    </message>
    <message>
        <source>Reading it takes %1</source>
        <translation>A leitura leva %1</translation>
    </message>
    <message>
        <source>A batch takes it %1</source>
        <translation>Processa um lote em %1</translation>
    </message>
    <message>
        <source>Why an expensive GPU can spend its time waiting.</source>
        <translation>Por que uma GPU cara pode passar o tempo esperando.</translation>
    </message>
    <message>
        <source>Speed of the drive</source>
        <translation>Velocidade da unidade</translation>
    </message>
    <message>
        <source>3D scans</source>
        <translation>Tomografias 3D</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Find the slowest drive that keeps the GPU busy all the time. Then try the photos, whose batches are smaller.</source>
        <translation>Encontre a unidade mais lenta que mantém a GPU sempre ocupada. Depois experimente as fotos, cujos lotes são menores.</translation>
    </message>
    <message>
        <source>A batch arrives every %1, and the GPU needs only %2 for it. So it is busy %2 ÷ %1 = %3 of the time, and waits for the rest.</source>
        <translation>Chega um lote a cada %1, e a GPU o processa em apenas %2. Logo, ela fica ocupada %2 ÷ %1 = %3 do tempo, e espera no restante.</translation>
    </message>
    <message>
        <source>The workload sets the speed that you need. The same drive can starve one job and keep up with another.</source>
        <translation>A carga de trabalho define a velocidade necessária. A mesma unidade pode ser insuficiente para uma tarefa e bastar para outra.</translation>
    </message>
    <message>
        <source>Simulation of one H100 on the workloads unet3d and resnet50 of MLPerf Storage.</source>
        <translation>Simulação de uma H100 com as cargas unet3d e resnet50 do MLPerf Storage.</translation>
    </message>
    <message>
        <source>L%1 cache</source>
        <translation>Cache L%1</translation>
    </message>
    <message>
        <source>Each processor core keeps a few tens of kilobytes right beside it.</source>
        <translation>Cada núcleo do processador guarda algumas dezenas de kilobytes bem ao seu lado.</translation>
    </message>
    <message>
        <source>This cache is larger, and a little further from the core.</source>
        <translation>Este cache é maior e fica um pouco mais longe do núcleo.</translation>
    </message>
    <message>
        <source>All the cores share these few megabytes.</source>
        <translation>Todos os núcleos compartilham estes poucos megabytes.</translation>
    </message>
    <message>
        <source>It answers like RAM and keeps its data without power, but its chips are tiny. It protects the write cache of some SSDs.</source>
        <translation>Responde como a RAM e mantém os dados sem energia, mas seus chips são minúsculos. Protege o cache de gravação de alguns SSDs.</translation>
    </message>
    <message>
        <source>This is the processor&apos;s working memory.</source>
        <translation>É a memória de trabalho do processador.</translation>
    </message>
    <message>
        <source>This is more RAM, on a PCIe card. The trip over the link puts it just below ordinary RAM, and far above any SSD.</source>
        <translation>É mais RAM, em uma placa PCIe. A viagem pelo link a deixa logo abaixo da RAM comum, e muito acima de qualquer SSD.</translation>
    </message>
    <message>
        <source>An AI accelerator&apos;s memory is slower to answer than RAM, but moves far more data each second.</source>
        <translation>A memória de um acelerador de IA demora mais a responder que a RAM, mas move muito mais dados por segundo.</translation>
    </message>
    <message>
        <source>It filled the gap between RAM and flash, but cost too much, and was discontinued in 2022.</source>
        <translation>Preenchia a lacuna entre a RAM e a memória flash, mas custava caro demais e saiu de linha em 2022.</translation>
    </message>
    <message>
        <source>Fast flash holds datasets and checkpoints.</source>
        <translation>A memória flash rápida guarda datasets e checkpoints.</translation>
    </message>
    <message>
        <source>An arm has to move, and the platter has to turn.</source>
        <translation>Um braço precisa se mover, e o prato precisa girar.</translation>
    </message>
    <message>
        <source>The tape has to wind to the data, so it suits archives that are seldom read.</source>
        <translation>A fita precisa ser enrolada até os dados, por isso serve para acervos que raramente são lidos.</translation>
    </message>
    <message>
        <source>How long the processor waits for each kind of memory</source>
        <translation>Quanto o processador espera por cada tipo de memória</translation>
    </message>
    <message>
        <source>If 1 ns were 1 s</source>
        <translation>Se 1 ns fosse 1 s</translation>
    </message>
    <message>
        <source>From the processor&apos;s caches down to tape, on a human scale.</source>
        <translation>Dos caches do processador até a fita, em escala humana.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>A resposta é %1</translation>
    </message>
    <message>
        <source>You were right: %1</source>
        <translation>Você acertou: %1</translation>
    </message>
    <message>
        <source>You chose %1, but the answer is %2</source>
        <translation>Você escolheu %1, mas a resposta é %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Esperando: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) in flight</source>
        <translation>
            <numerusform>%n requisição em curso</numerusform>
            <numerusform>%n requisições em curso</numerusform>
        </translation>
    </message>
    <message>
        <source>What queues and links do for two drives with the same flash.</source>
        <translation>O que filas e links fazem por duas unidades com a mesma memória flash.</translation>
    </message>
    <message numerus="yes">
        <source>A program asks for %n block(s) of %1 at once</source>
        <translation>
            <numerusform>Um programa pede %n bloco de %1</numerusform>
            <numerusform>Um programa pede %n blocos de %1 de uma vez</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 to find a file</source>
        <translation>%1, e %2 para achar um arquivo</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>Relógio: %1</translation>
    </message>
    <message>
        <source>Reference drives</source>
        <translation>Unidades de referência</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Minha turma</translation>
    </message>
    <message>
        <source>How bandwidth and the size of the files set a load time.</source>
        <translation>Como a largura de banda e o tamanho dos arquivos definem o carregamento.</translation>
    </message>
    <message>
        <source>Watch the race, and then make the files larger. From what size on does the time stop falling?</source>
        <translation>Assista à corrida e depois aumente o tamanho dos arquivos. A partir de que tamanho o tempo para de cair?</translation>
    </message>
    <message>
        <source>Bandwidth (MB/s) decides for large files, and latency (the time to find one) for small ones. That is why datasets are packed into large files.</source>
        <translation>Com arquivos grandes, manda a largura de banda (MB/s); com os pequenos, a latência (o tempo para achá-los). Por isso os datasets são empacotados em arquivos grandes.</translation>
    </message>
    <message>
        <source>Simulation that reads one file at a time. The clock speeds up after the first finish.</source>
        <translation>Simulação que lê um arquivo por vez. O relógio acelera após a primeira chegada.</translation>
    </message>
    <message>
        <source>Each square is a worker, and each of its reads is slow %1 of the time</source>
        <translation>Cada quadrado é um processo, e %1 das suas leituras são lentas</translation>
    </message>
    <message>
        <source>What a rare slow read does to many workers that move in step.</source>
        <translation>O que uma leitura lenta ocasional faz com muitos processos que avançam juntos.</translation>
    </message>
    <message>
        <source>In each step, 64 workers make one read each, and all wait for the slowest. Only 1 read in 100 is slow. What share of the steps is held up?</source>
        <translation>Em cada passo, 64 processos fazem uma leitura cada, e todos esperam pelo mais lento. Só 1 leitura em 100 é lenta. Que parte dos passos atrasa?</translation>
    </message>
    <message>
        <source>A step is on time only if all 64 reads are quick, and the chance of that is %1 to the power of 64, or %2. So the other %3 of the steps are held up.</source>
        <translation>Um passo só sai no prazo se as 64 leituras forem rápidas, e a chance disso é %1 elevado a 64, ou %2. Logo, os outros %3 dos passos atrasam.</translation>
    </message>
    <message>
        <source>With many workers, the slowest reads matter more than the average. Even an enterprise drive has them: one read in 100,000 takes over %1.</source>
        <translation>Com muitos processos, as leituras mais lentas importam mais que a média. Até uma unidade corporativa as tem: uma em 100.000 leva mais de %1.</translation>
    </message>
    <message>
        <source>Simulation with independent reads, so its own count differs a little by chance.</source>
        <translation>Simulação com leituras independentes, por isso a contagem varia um pouco ao acaso.</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Sem uso</translation>
    </message>
    <message>
        <source>Three kinds of data, and three kinds of storage</source>
        <translation>Três tipos de dados e três tipos de armazenamento</translation>
    </message>
    <message>
        <source>Where to keep each kind of data, and what that costs.</source>
        <translation>Onde guardar cada tipo de dado, e quanto isso custa.</translation>
    </message>
    <message>
        <source>Simulation of %1 with a checkpoint every %2, at assumed prices for each terabyte in use.</source>
        <translation>Simulação de %1 com um checkpoint a cada %2, com preços presumidos por terabyte em uso.</translation>
    </message>
    <message>
        <source>A drive of %1 blocks, each with %2 pages</source>
        <translation>Uma unidade de %1 blocos, cada um com %2 páginas</translation>
    </message>
    <message>
        <source>pages written by the host from now on</source>
        <translation>páginas gravadas pelo host a partir de agora</translation>
    </message>
    <message>
        <source>live pages moved by the drive</source>
        <translation>páginas válidas movidas pela unidade</translation>
    </message>
    <message>
        <source>Why flash writes more than you ask it to.</source>
        <translation>Por que a memória flash grava mais do que você pede.</translation>
    </message>
    <message>
        <source>A datasheet&apos;s TBW already counts the host&apos;s writes, so do not multiply yours by this factor.</source>
        <translation>O TBW de uma ficha técnica já se refere ao que o computador grava, portanto não multiplique suas gravações por este fator.</translation>
    </message>
    <message>
        <source>Worksheet: how fast is storage?</source>
        <translation>Folha de exercícios: quão rápido é o armazenamento?</translation>
    </message>
    <message>
        <source>Name: %1    Date: %2</source>
        <translation>Nome: %1    Data: %2</translation>
    </message>
    <message>
        <source>How SSDs and hard disks changed from 2010 to 2026.</source>
        <translation>Como os SSDs e os HDs mudaram de 2010 a 2026.</translation>
    </message>
    <message>
        <source>You may read “46 times” elsewhere. That most likely compares a drive of %1 with a SATA II link of %2, which is not like for like.</source>
        <translation>Talvez você leia “46 vezes” em outro lugar. O mais provável é que isso compare uma unidade de %1 com um link SATA II de %2, que não são comparáveis.</translation>
    </message>
    <message>
        <source>No result has a usable read speed</source>
        <translation>Nenhum resultado tem uma velocidade de leitura aproveitável</translation>
    </message>
    <message>
        <source>Ask the students to run the quick test on a drive.</source>
        <translation>Peça aos estudantes que façam o teste rápido em uma unidade.</translation>
    </message>
    <message numerus="yes">
        <source>The median drive of %n result(s) reads at %1</source>
        <translation>
            <numerusform>Com %n resultado, a mediana de leitura é %1</numerusform>
            <numerusform>Com %n resultados, a mediana de leitura é %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The middle half of the class lies between %1 and %2. The fastest drive is %3 times as fast as the slowest.</source>
        <translation>A metade central da turma fica entre %1 e %2. A unidade mais rápida é %3 vezes mais rápida que a mais lenta.</translation>
    </message>
    <message>
        <source>The median and the spread</source>
        <translation>A mediana e a dispersão</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Primeiro quartil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Terceiro quartil</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Each student&apos;s drive</source>
        <translation>A unidade de cada estudante</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudante</translation>
    </message>
    <message>
        <source>These have no trustworthy read speed, and are left out: %1.</source>
        <translation>Estes não têm uma velocidade de leitura confiável e ficam de fora: %1.</translation>
    </message>
    <message>
        <source>The drives of a class. Each student may have used a different program and settings.</source>
        <translation>As unidades de uma turma. Cada estudante pode ter usado um programa e configurações diferentes.</translation>
    </message>
    <message>
        <source>Choose at least one lesson.</source>
        <translation>Escolha pelo menos uma lição.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimentar</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>← → back and next</source>
        <translation>← → voltar e avançar</translation>
    </message>
    <message>
        <source>A B C answer</source>
        <translation>A B C responder</translation>
    </message>
    <message>
        <source>1 2 3 choose a control</source>
        <translation>1 2 3 escolher controle</translation>
    </message>
    <message>
        <source>↑ ↓ change it</source>
        <translation>↑ ↓ alterar</translation>
    </message>
    <message>
        <source>Space pause</source>
        <translation>Espaço pausa</translation>
    </message>
    <message>
        <source>, . single step</source>
        <translation>, . passo a passo</translation>
    </message>
    <message>
        <source>↑ ↓ another figure</source>
        <translation>↑ ↓ outra medida</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc sair</translation>
    </message>
    <message>
        <source>Predict, try it, and see why.</source>
        <translation>Preveja, experimente e veja por quê.</translation>
    </message>
    <message>
        <source>See your whole class&apos;s drives at once</source>
        <translation>Veja de uma vez as unidades de toda a turma</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Hide the names</source>
        <translation>Ocultar os nomes</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>Resumo…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Write a one-page summary of up to eight drives, or of the class in a folder</source>
        <translation>Gravar um resumo de uma página de até oito unidades, ou da turma de uma pasta</translation>
    </message>
    <message>
        <source>Number the students of a class instead of naming them</source>
        <translation>Numerar os estudantes de uma turma em vez de usar os nomes</translation>
    </message>
    <message>
        <source>A test is already running. Wait for it to finish.</source>
        <translation>Já há um teste em andamento. Espere ele terminar.</translation>
    </message>
    <message>
        <source>Your job is still running</source>
        <translation>Sua tarefa ainda está em execução</translation>
    </message>
    <message>
        <source>Caudal cannot open the spreadsheet %1. Paste its cells into Caudal&apos;s window, or save them as CSV.</source>
        <translation>O Caudal não consegue abrir a planilha %1. Cole as células na janela do Caudal ou salve-as como CSV.</translation>
    </message>
    <message>
        <source>%1 is not text. Save a report as text, or a spreadsheet as CSV, in UTF-8.</source>
        <translation>%1 não é texto. Salve o relatório como texto, ou a planilha como CSV, em UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so its accents and symbols cannot be read. Save it again as UTF-8, or as “CSV UTF-8” from a spreadsheet.</source>
        <translation>%1 não está em UTF-8, por isso não é possível ler os acentos nem os símbolos. Salve-o novamente como UTF-8, ou como “CSV UTF-8” em uma planilha.</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash, so it was kept. Check the free space and the permissions of its folder.</source>
        <translation>Não é possível mover %1 para a lixeira, por isso o arquivo foi mantido. Verifique o espaço livre e as permissões da pasta.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space on its drive.</source>
        <translation>Não é possível gravar %1: %2. Libere espaço nessa unidade.</translation>
    </message>
    <message>
        <source>%1 is not a ZIP archive, or is damaged. Get another copy of it.</source>
        <translation>%1 não é um arquivo ZIP ou está danificado. Obtenha outra cópia.</translation>
    </message>
    <message>
        <source>%1 is too large. It may hold up to %2 files of %3 each, and %4 in all.</source>
        <translation>%1 é grande demais. Ele pode conter até %2 arquivos de %3 cada, e %4 no total.</translation>
    </message>
    <message>
        <source>%1 (from the backup)</source>
        <translation>%1 (do backup)</translation>
    </message>
    <message>
        <source>The drive that costs %1 here had a price of %2 in the backup that you restored.</source>
        <translation>A unidade que aqui custa %1 tinha o preço de %2 no backup que você restaurou.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Caudal. Choose a file that “Back up everything” saved.</source>
        <translation>%1 não é um backup do Caudal. Escolha um arquivo salvo com “Fazer backup de tudo”.</translation>
    </message>
    <message>
        <source>The price of %1 for “%2” was left out, because its other price, %3, is in another currency.</source>
        <translation>O preço de %1 de “%2” foi omitido, porque o outro preço, %3, está em outra moeda.</translation>
    </message>
    <message>
        <source>A cell on line %1 of %2 was left out.</source>
        <translation>Uma célula da linha %1 de %2 foi omitida.</translation>
    </message>
    <message>
        <source>Caudal cannot tell whether to use the column “%1” or “%2” of %3. Delete one of them, or give each offer a row of its own.</source>
        <translation>O Caudal não sabe se deve usar a coluna “%1” ou “%2” de %3. Exclua uma delas ou coloque cada oferta em uma linha própria.</translation>
    </message>
    <message>
        <source>Your settings file was damaged, so some comparisons or prices may be missing. It was kept as %1. Copy from it what you need, and then delete it.</source>
        <translation>O arquivo de configurações estava danificado, por isso podem faltar comparações ou preços. Ele foi mantido como %1. Copie dele o que precisar e depois exclua-o.</translation>
    </message>
    <message>
        <source>The data check could destroy your files</source>
        <translation>A verificação de dados pode destruir seus arquivos</translation>
    </message>
    <message>
        <source>There are files on the volume that holds %1.</source>
        <translation>Há arquivos no volume que contém %1.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %n item(s) could not be used.</source>
        <translation>
            <numerusform>No total, não foi possível usar %n item.</numerusform>
            <numerusform>No total, não foi possível usar %n itens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of your data was left out of this answer</source>
        <translation>Parte dos seus dados ficou de fora desta resposta</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) restored.</source>
        <translation>
            <numerusform>%n item foi restaurado.</numerusform>
            <numerusform>%n itens foram restaurados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) were here already.</source>
        <translation>
            <numerusform>%n item já estava aqui.</numerusform>
            <numerusform>%n itens já estavam aqui.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) differed from yours, so both versions were kept.</source>
        <translation>
            <numerusform>%n item era diferente do seu, por isso as duas versões foram mantidas.</numerusform>
            <numerusform>%n itens eram diferentes dos seus, por isso as duas versões foram mantidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved work</source>
        <translation>Seu trabalho salvo</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Fazer backup de tudo…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Choose a backup to restore</source>
        <translation>Escolha o backup a restaurar</translation>
    </message>
    <message>
        <source>Caudal is writing the backup…</source>
        <translation>O Caudal está gravando o backup…</translation>
    </message>
    <message>
        <source>Caudal is restoring the backup…</source>
        <translation>O Caudal está restaurando o backup…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>It will be moved to the trash. Your results, datasheets and prices are kept.</source>
        <translation>Ela será movida para a lixeira. Seus resultados, fichas técnicas e preços são mantidos.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) moved to the trash</source>
        <translation>
            <numerusform>%n resultado foi movido para a lixeira</numerusform>
            <numerusform>%n resultados foram movidos para a lixeira</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of the job</source>
        <translation>Nome da tarefa</translation>
    </message>
    <message>
        <source>“%1” will be moved to the trash.</source>
        <translation>“%1” será movido para a lixeira.</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved, and will be lost when you close Caudal</source>
        <translation>Não foi possível salvar suas últimas alterações, e elas serão perdidas quando você fechar o Caudal</translation>
    </message>
    <message numerus="yes">
        <source>%n saved file(s) could not be read; nothing was changed</source>
        <translation>
            <numerusform>Não foi possível ler %n arquivo salvo; nada foi alterado</numerusform>
            <numerusform>Não foi possível ler %n arquivos salvos; nada foi alterado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) loaded</source>
        <translation>
            <numerusform>%n unidade foi carregada</numerusform>
            <numerusform>%n unidades foram carregadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out because this chart shows only %2.</source>
        <translation>%1 foi omitido porque este gráfico mostra apenas %2.</translation>
    </message>
    <message>
        <source>%1 is one of the files that this command reads, so it was not replaced. Give -o another name.</source>
        <translation>%1 é um dos arquivos que este comando lê, por isso não foi substituído. Informe outro nome em -o.</translation>
    </message>
    <message>
        <source>Run the data check without asking, even if the volume holds files</source>
        <translation>Executar a verificação de dados sem perguntar, mesmo que o volume contenha arquivos</translation>
    </message>
    <message>
        <source>To run it anyway, add --yes.</source>
        <translation>Para executá-la mesmo assim, acrescente --yes.</translation>
    </message>
    <message>
        <source>Do you want to run it anyway? Type yes or no.</source>
        <translation>Quer executá-la mesmo assim? Digite sim ou não.</translation>
    </message>
    <message>
        <source>The data check was not started, and nothing was written.</source>
        <translation>A verificação de dados não foi iniciada, e nada foi gravado.</translation>
    </message>
    <message>
        <source>%1 is taken to be the same drive as %2, and gives only the figures that the latter lacks. To see another drive, run the command again for it alone.</source>
        <translation>Considera-se que %1 é a mesma unidade que %2, e só fornece os valores que faltam a esta. Para ver outra unidade, execute o comando novamente só com ela.</translation>
    </message>
    <message>
        <source>Run the check anyway</source>
        <translation>Verificar mesmo assim</translation>
    </message>
    <message>
        <source>If you close Caudal, the job will carry on, but its recording will end here.</source>
        <translation>Se você fechar o Caudal, a tarefa continuará, mas o registro dela terminará aqui.</translation>
    </message>
    <message>
        <source>The job&apos;s data may not fit on %1</source>
        <translation>Os dados da tarefa podem não caber em %1</translation>
    </message>
    <message>
        <source>Several of these results are of %1, so it is shown once, with its latest figures.</source>
        <translation>Vários destes resultados são de %1, por isso a unidade aparece uma só vez, com os valores mais recentes.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Ações</translation>
    </message>
    <message>
        <source>On the Compare page, add your results, drives from the catalogue, or a report from CrystalDiskMark, KDiskMark or fio. “My work” shows what a drive can do for your jobs, and whether a faster one would help.</source>
        <translation>Na página Comparar, adicione seus resultados, unidades do catálogo ou um relatório do CrystalDiskMark, do KDiskMark ou do fio. “Meu trabalho” mostra o que uma unidade pode fazer pelas suas tarefas e se uma mais rápida ajudaria.</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>My own job</source>
        <translation>Minha tarefa</translation>
    </message>
    <message>
        <source>The job read %1 and wrote %2, and that drive holds %3.</source>
        <translation>A tarefa leu %1 e gravou %2, e nessa unidade cabem %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>The data does not fit on %1</source>
        <translation>Os dados não cabem em %1</translation>
    </message>
    <message>
        <source>The dataset and one checkpoint take up %1, and that drive holds %2.</source>
        <translation>O conjunto de dados e um checkpoint ocupam %1, e nessa unidade cabem %2.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>coluna %1</translation>
    </message>
    <message>
        <source>%1 keeps the figures that you typed in Caudal, and not those of the file.</source>
        <translation>%1 mantém os valores que você digitou no Caudal, e não os do arquivo.</translation>
    </message>
    <message>
        <source>The price of %1 changed from %2 to %3.</source>
        <translation>O preço de %1 mudou de %2 para %3.</translation>
    </message>
    <message>
        <source>The format, for an output with no extension, such as -o -</source>
        <translation>O formato, para uma saída sem extensão, como -o -</translation>
    </message>
    <message>
        <source>%1 is taken to be the datasheet of %2. If it is another drive, run the command again for it alone.</source>
        <translation>%1 é tratada como a ficha técnica de %2. Se for outra unidade, repita o comando apenas com ela.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is faster than a top SSD of %2</source>
        <translation>%1 supera um SSD topo de linha de %2</translation>
    </message>
    <message>
        <source>%1 in %2, on a logarithmic scale.</source>
        <translation>%1 em %2, em escala logarítmica.</translation>
    </message>
    <message>
        <source>It is the wait for one small read, so less is better.</source>
        <translation>É a espera por uma leitura pequena, portanto menos é melhor.</translation>
    </message>
    <message>
        <source>Against the slowest</source>
        <translation>Em relação à mais lenta</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Em relação a %1</translation>
    </message>
    <message>
        <source>Against a hard disk</source>
        <translation>Em relação a um HD</translation>
    </message>
    <message>
        <source>Each kind of drive has the figure of one typical model.</source>
        <translation>Cada tipo de unidade tem o valor de um modelo típico.</translation>
    </message>
    <message>
        <source>From %1 to %2, the largest hard disk grew from %3 to %4</source>
        <translation>De %1 a %2, o maior HD passou de %3 para %4</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast at random reads</source>
        <translation>De %1 a %2, os SSDs ficaram %3 vezes mais rápidos em leituras aleatórias</translation>
    </message>
    <message>
        <source>From %1 to %2, the time for an SSD to load %3 fell from %4 to %5</source>
        <translation>De %1 a %2, o tempo para um SSD carregar %3 caiu de %4 para %5</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast</source>
        <translation>De %1 a %2, os SSDs ficaram %3 vezes mais rápidos</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs got %3 times as fast and hard disks twice as fast</source>
        <translation>De %1 a %2, os SSDs ficaram %3 vezes mais rápidos, e os HDs, 2 vezes</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast, and hard disks %4 times</source>
        <translation>De %1 a %2, os SSDs ficaram %3 vezes mais rápidos, e os HDs, %4 vezes</translation>
    </message>
    <message>
        <source>Like the best of %1</source>
        <translation>Como o melhor de %1</translation>
    </message>
    <message>
        <source>Slower than the best of %1</source>
        <translation>Abaixo do melhor de %1</translation>
    </message>
    <message>
        <source>Faster than the best of %1</source>
        <translation>Supera o melhor de %1</translation>
    </message>
    <message>
        <source>%1 in %2 for the best drive so far, on a logarithmic scale.</source>
        <translation>%1: recorde vigente em cada ano, em %2 e em escala logarítmica.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Hollow marks are makers&apos; ratings: the best for which a source was found.</source>
        <translation>Os pontos vazados são valores do fabricante: os melhores para os quais se encontrou uma fonte.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a change of value</comment>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Data-centre SSDs</source>
        <translation>SSDs de data center</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1 medidos</translation>
    </message>
    <message>
        <source>%1, imported</source>
        <translation>%1 importados</translation>
    </message>
    <message>
        <source>%1, rated</source>
        <translation>%1 nominais</translation>
    </message>
    <message>
        <source>Loading %1: from %2 to %3</source>
        <translation>Carregar %1: de %2 a %3</translation>
    </message>
    <message>
        <source>Time to read the whole dataset as large files, estimated from the read speed.</source>
        <translation>Tempo para ler todos os dados como arquivos grandes, estimado a partir da velocidade de leitura.</translation>
    </message>
    <message>
        <source>%1 holds only %2.</source>
        <translation>Em %1 cabem apenas %2.</translation>
    </message>
    <message>
        <source>SATA against NVMe</source>
        <translation>SATA versus NVMe</translation>
    </message>
    <message>
        <source>The latency is that of one 4 KiB read on a typical SSD of each kind.</source>
        <translation>A latência é a de uma leitura de 4 KiB em um SSD típico de cada categoria.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Year of the protocol</source>
        <translation>Ano do protocolo</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Commands per queue</source>
        <translation>Comandos por fila</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date in the format of QLocale</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Storage report</source>
        <translation>Relatório de armazenamento</translation>
    </message>
    <message>
        <source>A figure keeps the wording that you gave it here. In the backup it had: %1</source>
        <translation>Uma figura mantém o texto que você deu a ela aqui. No backup, ela tinha: %1</translation>
    </message>
    <message>
        <source>Tape, LTO-9</source>
        <translation>Fita LTO-9</translation>
    </message>
    <message>
        <source>Cloud disk</source>
        <translation>Disco na nuvem</translation>
    </message>
    <message>
        <source>It comes from a review&apos;s test of small random reads, one at a time.</source>
        <translation>Vem de um teste publicado de leituras aleatórias pequenas, uma de cada vez.</translation>
    </message>
    <message>
        <source>This is what an Amazon EBS gp3 volume gives without paying for more.</source>
        <translation>É o que um volume gp3 do Amazon EBS oferece sem custo adicional.</translation>
    </message>
    <message>
        <source>a measurement with %1</source>
        <translation>medição com %1</translation>
    </message>
    <message>
        <source>figures from a datasheet</source>
        <translation>valores de uma ficha técnica</translation>
    </message>
    <message>
        <source>makers&apos; documents</source>
        <translation>documentos de fabricantes</translation>
    </message>
    <message>
        <source>standards and their implementations</source>
        <translation>padrões e suas implementações</translation>
    </message>
    <message>
        <source>research papers</source>
        <translation>artigos científicos</translation>
    </message>
    <message>
        <source>published reviews</source>
        <translation>análises publicadas</translation>
    </message>
    <message>
        <source>the trade press</source>
        <translation>imprensa especializada</translation>
    </message>
    <message>
        <source>other websites</source>
        <translation>outros sites</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Fontes: %1</translation>
    </message>
    <message>
        <source>Available at: %1. Accessed on: %2.</source>
        <translation>Disponível em: %1. Acesso em: %2.</translation>
    </message>
    <message>
        <source>n.d.</source>
        <comment>no date, in a citation</comment>
        <translation>s.&#xa0;d.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabela %1</translation>
    </message>
    <message>
        <source>Rated by its maker</source>
        <translation>Segundo o fabricante</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>Adicionar ao relatório</translation>
    </message>
    <message>
        <source>This document cites no source, so there is nothing to save as BibTeX.</source>
        <translation>Este documento não cita nenhuma fonte, portanto não há nada para salvar como BibTeX.</translation>
    </message>
    <message>
        <source>Add to report, with every detail</source>
        <translation>Adicionar ao relatório, com todos os detalhes</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Valores em CSV…</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modelo %1</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Um jogo</translation>
    </message>
    <message>
        <source>Play the bars on one clock, sped up to last ten seconds at most.</source>
        <translation>Anima as barras com um mesmo relógio, acelerado para durar no máximo dez segundos.</translation>
    </message>
    <message>
        <source>Order of the rows</source>
        <translation>Ordem das linhas</translation>
    </message>
    <message>
        <source>Slowest first</source>
        <translation>Mais lenta primeiro</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Mais rápida primeiro</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nome</translation>
    </message>
    <message>
        <source>Kinds of storage</source>
        <translation>Tipos de armazenamento</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Add my own…</source>
        <translation>Adicionar meus próprios valores…</translation>
    </message>
    <message>
        <source>A report has room for %1 parts. Remove one, or start a new report.</source>
        <translation>Em um relatório cabem %1 partes. Remova uma ou comece um novo relatório.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Seu texto</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Heading, if you want one</source>
        <translation>Título da seção (opcional)</translation>
    </message>
    <message>
        <source>Your text to go before it, if any</source>
        <translation>Texto que virá antes (opcional)</translation>
    </message>
    <message>
        <source>Each line becomes a paragraph.</source>
        <translation>Cada linha vira um parágrafo.</translation>
    </message>
    <message>
        <source>The part was removed.</source>
        <translation>A parte foi removida.</translation>
    </message>
    <message>
        <source>Parts of the report</source>
        <translation>Partes do relatório</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Título e autor</translation>
    </message>
    <message numerus="yes">
        <source>%n source(s), in %1 style</source>
        <translation>
            <numerusform>%n fonte, no estilo %1</numerusform>
            <numerusform>%n fontes, no estilo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Press “Add to report” on any figure, table or result, and it will appear here.</source>
        <translation>Clique em “Adicionar ao relatório” em qualquer figura, tabela ou resultado para trazê-lo para cá.</translation>
    </message>
    <message>
        <source>Your reports</source>
        <translation>Seus relatórios</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Save as PDF, ODT or HTML…</source>
        <translation>Salvar como PDF, ODT ou HTML…</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Adicionar uma parte</translation>
    </message>
    <message>
        <source>New report</source>
        <translation>Novo relatório</translation>
    </message>
    <message>
        <source>Delete this report…</source>
        <translation>Excluir este relatório…</translation>
    </message>
    <message>
        <source>Its file goes to the trash. Your results stay as they are.</source>
        <translation>O arquivo dele vai para a lixeira. Seus resultados não mudam.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: write it with four digits, such as 2024.</source>
        <translation>%1: escreva com quatro dígitos, como 2024.</translation>
    </message>
    <message>
        <source>A web address, or the name of a document</source>
        <translation>Um endereço web ou o nome de um documento</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>where a figure was published</comment>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>What the chart shows: %1; or for the evolution: %2</source>
        <translation>O que o gráfico mostra: %1; ou, para a evolução: %2</translation>
    </message>
    <message>
        <source>The style of the references (default apa)</source>
        <translation>O estilo das referências (padrão: apa)</translation>
    </message>
    <message>
        <source>Write a report as PDF, ODT, HTML or Markdown, its figures as CSV, or its references as BibTeX</source>
        <translation>Gerar um relatório em PDF, ODT, HTML ou Markdown, seus valores em CSV ou suas referências em BibTeX</translation>
    </message>
    <message>
        <source>Added to “%1”.</source>
        <translation>Adicionado a “%1”.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir o relatório</translation>
    </message>
    <message>
        <source>Main figures</source>
        <translation>Principais valores</translation>
    </message>
    <message>
        <source>Write speed in the cache</source>
        <translation>Velocidade de gravação no cache</translation>
    </message>
    <message>
        <source>Mean speed of a whole fill</source>
        <translation>Velocidade média ao encher a unidade</translation>
    </message>
    <message>
        <source>Reviews of similar drives</source>
        <translation>Análises de unidades semelhantes</translation>
    </message>
    <message>
        <source>Speed of a long write</source>
        <translation>Velocidade de uma gravação longa</translation>
    </message>
    <message>
        <source>Needs a server</source>
        <translation>Requer um servidor</translation>
    </message>
    <message>
        <source>No longer sold</source>
        <translation>Fora de linha</translation>
    </message>
    <message>
        <source>They come from the datasheets and the reviews in Caudal&apos;s catalogue.</source>
        <translation>Elas vêm das fichas técnicas e das análises do catálogo do Caudal.</translation>
    </message>
    <message>
        <source>The figures are for large files, from a review of the %1 by %2.</source>
        <translation>Os números são para arquivos grandes e vêm da análise de %2 sobre o modelo %1.</translation>
    </message>
    <message>
        <source>The figures are for large files, and typical of its kind.</source>
        <translation>Os números são para arquivos grandes e são os típicos da categoria.</translation>
    </message>
    <message>
        <source>The figures are for large files, from its ratings.</source>
        <translation>Os números são para arquivos grandes e vêm da ficha técnica.</translation>
    </message>
    <message>
        <source>The figures are for large files, from its test results.</source>
        <translation>Os números são para arquivos grandes e vêm dos testes da unidade.</translation>
    </message>
    <message>
        <source>The most likely time is about %1.</source>
        <translation>O mais provável é que leve cerca de %1.</translation>
    </message>
    <message>
        <source>Allowing for files already on it, its write cache fills after about %1, and it then writes at about %2.</source>
        <translation>Contando com os arquivos que ela já contenha, o cache de gravação enche após cerca de %1, e depois ela grava a cerca de %2.</translation>
    </message>
    <message>
        <source>Copying %1 to this drive takes from %2 to %3</source>
        <translation>Copiar %1 para esta unidade leva de %2 a %3</translation>
    </message>
    <message>
        <source>The speed is the lowest of its family, and may be higher at this capacity.</source>
        <translation>A velocidade é a mais baixa da família e pode ser maior nesta capacidade.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Segundo uma análise</translation>
    </message>
    <message>
        <source>Typical of its kind</source>
        <translation>Típico da categoria</translation>
    </message>
    <message>
        <source>Estimated from its ratings</source>
        <translation>Estimado pela ficha técnica</translation>
    </message>
    <message>
        <source>Give a name and the read speed. Caudal estimates what you leave empty from the kind of drive.</source>
        <translation>Informe um nome e a velocidade de leitura. O Caudal estima o que ficar em branco pela categoria da unidade.</translation>
    </message>
    <message>
        <source>Flash or recording type</source>
        <translation>Tipo de flash ou de gravação</translation>
    </message>
    <message>
        <source>Check your slot</source>
        <translation>Verifique seu slot</translation>
    </message>
    <message>
        <source>Its full speed needs a faster connection than the %1 that your drive uses.</source>
        <translation>Para atingir toda a velocidade, ela precisa de uma conexão mais rápida que a %1 usada pela sua unidade.</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Requer %1</translation>
    </message>
    <message>
        <source>Check that your computer has a free %1 connection.</source>
        <translation>Verifique se o seu computador tem uma conexão %1 livre.</translation>
    </message>
    <message>
        <source>Its time assumes a %1 connection, which many computers lack.</source>
        <translation>O tempo dela pressupõe uma conexão %1, que muitos computadores não têm.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>A mais rápida</translation>
    </message>
    <message>
        <source>Fast enough</source>
        <translation>Suficiente</translation>
    </message>
    <message>
        <source>Not a system drive</source>
        <translation>Não serve para o sistema</translation>
    </message>
    <message>
        <source>Slow in long writes</source>
        <translation>Lenta em cópias longas</translation>
    </message>
    <message>
        <source>Its QLC flash is slow once its cache is full, and the cache shrinks as the drive fills.</source>
        <translation>A memória QLC dela é lenta quando o cache enche, e o cache diminui à medida que a unidade enche.</translation>
    </message>
    <message>
        <source>May be QLC</source>
        <translation>Pode ser QLC</translation>
    </message>
    <message>
        <source>It is also sold with QLC flash, which is slow in long writes.</source>
        <translation>Ela também é vendida com memória QLC, que é lenta em gravações longas.</translation>
    </message>
    <message>
        <source>Its tracks overlap, so it can stall when files are rewritten, and it does not suit RAID.</source>
        <translation>As trilhas dele se sobrepõem, então ele pode travar ao regravar arquivos e não é indicado para RAID.</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Origem do dado</translation>
    </message>
    <message>
        <source>4K streams</source>
        <translation>Fluxos 4K</translation>
    </message>
    <message>
        <source>How Caudal chose</source>
        <translation>Como o Caudal escolheu</translation>
    </message>
    <message>
        <source>The time is an estimate</source>
        <translation>O tempo é uma estimativa</translation>
    </message>
    <message>
        <source>Depending on the drive and on how full it is, it may take from %1 to %2.</source>
        <translation>Conforme a unidade e o quanto ela estiver cheia, pode levar de %1 a %2.</translation>
    </message>
    <message>
        <source>Left out for losing data or failing</source>
        <translation>Descartadas por perderem dados ou estarem falhando</translation>
    </message>
    <message>
        <source>Left out as too small for the task or for the capacity that you need</source>
        <translation>Descartadas por serem pequenas para a tarefa ou para a capacidade de que você precisa</translation>
    </message>
    <message>
        <source>Left out because an ordinary computer cannot use them</source>
        <translation>Descartadas porque um computador comum não consegue usá-las</translation>
    </message>
    <message>
        <source>Left out because a system drive belongs inside the computer</source>
        <translation>Descartadas porque a unidade do sistema fica dentro do computador</translation>
    </message>
    <message>
        <source>Left out as over your budget</source>
        <translation>Descartadas por passarem do seu orçamento</translation>
    </message>
    <message>
        <source>Left out for lack of a comparable price, a capacity or a reliable speed</source>
        <translation>Descartadas por falta de um preço comparável, uma capacidade ou uma velocidade confiável</translation>
    </message>
    <message>
        <source>A new drive is worth buying if it saves a quarter of the time, and enough of it to be noticed.</source>
        <translation>Vale a pena comprar outra unidade se ela economizar um quarto do tempo, e o bastante para que se perceba.</translation>
    </message>
    <message>
        <source>Caudal knows no prices, so it compares only the time. Type the prices to see which drive is the best value.</source>
        <translation>O Caudal não conhece preços, então compara só o tempo. Digite os preços para ver qual unidade tem o melhor custo-benefício.</translation>
    </message>
    <message>
        <source>A backup can run overnight, so the price per TB decides. Between near-equal prices, the sturdier drive wins.</source>
        <translation>Um backup pode ser feito à noite, então o que decide é o preço por TB. Com preços quase iguais, vence a unidade mais robusta.</translation>
    </message>
    <message>
        <source>Half the time is worth about 40% more money, and more capacity is worth something too. Between near-equal prices, the sturdier drive wins.</source>
        <translation>Levar metade do tempo justifica pagar cerca de 40% a mais, e uma capacidade maior também conta. Com preços quase iguais, vence a unidade mais robusta.</translation>
    </message>
    <message>
        <source>%1 and %2 are about equally fast</source>
        <translation>%1 e %2 têm quase a mesma velocidade</translation>
    </message>
    <message>
        <source>%1 is the fastest</source>
        <translation>%1 é a mais rápida</translation>
    </message>
    <message>
        <source>Each takes about %1 for the task.</source>
        <translation>Cada uma leva cerca de %1 na tarefa.</translation>
    </message>
    <message>
        <source>Type the prices to see which one to buy.</source>
        <translation>Digite os preços para ver qual comprar.</translation>
    </message>
    <message>
        <source>These are fast enough too, so let the price decide: %1.</source>
        <translation>Estas também são rápidas o bastante, então decida pelo preço: %1.</translation>
    </message>
    <message>
        <source>It costs %1 per TB, and writes a backup of %2 in about %3.</source>
        <translation>Ela custa %1 por TB e grava um backup de %2 em cerca de %3.</translation>
    </message>
    <message>
        <source>These have no price yet, and may be better value: %1.</source>
        <translation>Estas ainda não têm preço e podem compensar mais: %1.</translation>
    </message>
    <message>
        <source>%1 is a little better value at %2, but it is an SMR disk, which can stall.</source>
        <translation>%1 sai um pouco mais em conta por %2, mas é um HD SMR, que pode travar.</translation>
    </message>
    <message>
        <source>%1 costs %2, but it has less endurance or a shorter warranty.</source>
        <translation>%1 custa %2, mas tem menos durabilidade ou uma garantia mais curta.</translation>
    </message>
    <message>
        <source>For %1 more, %2 would save another %3.</source>
        <translation>Por mais %1, %2 economizaria mais %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 more, and would take %3 longer.</source>
        <translation>%1 custa %2 a mais e levaria mais %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 more, and you would hardly notice a difference.</source>
        <translation>%1 custa %2 a mais, e você mal notaria a diferença.</translation>
    </message>
    <message>
        <source>%1 costs %2 less, but would take %3 longer.</source>
        <translation>%1 custa %2 a menos, mas levaria mais %3.</translation>
    </message>
    <message>
        <source>The runner-up is %1, at %2.</source>
        <translation>A segunda opção é %1, por %2.</translation>
    </message>
    <message>
        <source>%1 would take %2, but a backup can run overnight.</source>
        <translation>%1 levaria %2, mas um backup pode ser feito à noite.</translation>
    </message>
    <message>
        <source>Each one is ruled out for the reason beside its name. Add another drive, choose another use, or ask for less.</source>
        <translation>Cada uma foi descartada pelo motivo indicado ao lado do nome. Adicione outra unidade, escolha outro uso ou peça menos.</translation>
    </message>
    <message>
        <source>A hard disk gives the most space for the money, and this one is CMR.</source>
        <translation>Um HD dá o maior espaço pelo dinheiro, e este é CMR.</translation>
    </message>
    <message>
        <source>A portable SSD needs only a USB port, and can be kept elsewhere.</source>
        <translation>Um SSD portátil só precisa de uma porta USB e pode ser guardado em outro lugar.</translation>
    </message>
    <message>
        <source>QLC flash is often the cheapest, and is quick as long as you mostly read.</source>
        <translation>A memória QLC costuma ser a mais barata e é rápida se for usada principalmente para leitura.</translation>
    </message>
    <message>
        <source>A TLC drive with no DRAM is often the best value.</source>
        <translation>Uma unidade TLC sem DRAM costuma ter o melhor custo-benefício.</translation>
    </message>
    <message>
        <source>A TLC drive with DRAM usually holds its speed better under heavy work.</source>
        <translation>Uma unidade TLC com DRAM costuma manter melhor a velocidade em trabalho pesado.</translation>
    </message>
    <message>
        <source>A PCIe 5.0 drive is the fastest, if your computer has that slot.</source>
        <translation>Uma unidade PCIe 5.0 é a mais rápida, se o seu computador tiver esse slot.</translation>
    </message>
    <message>
        <source>Caudal knows no prices. Look these up in your shop, and give it the prices to see which one to buy.</source>
        <translation>O Caudal não conhece preços. Procure estas unidades na sua loja e informe os preços para ver qual comprar.</translation>
    </message>
    <message>
        <source>No drive in the catalogue meets these needs. Ask for a smaller capacity.</source>
        <translation>Nenhuma unidade do catálogo atende a esses requisitos. Peça uma capacidade menor.</translation>
    </message>
    <message>
        <source>What your money buys</source>
        <translation>O que o seu dinheiro compra</translation>
    </message>
    <message>
        <source>Low and to the left is better, and each bar shows the likely range.</source>
        <translation>Quanto mais abaixo e à esquerda, melhor; cada barra mostra a faixa provável.</translation>
    </message>
    <message>
        <source>Drives with no price are not shown.</source>
        <translation>As unidades sem preço não aparecem.</translation>
    </message>
    <message>
        <source>A dot is filled if a test or a review measured the drive.</source>
        <translation>O ponto é preenchido se um teste ou uma análise mediu a unidade.</translation>
    </message>
    <message>
        <source>about %1, where your drive takes %2</source>
        <translation>cerca de %1, enquanto a sua unidade leva %2</translation>
    </message>
    <message>
        <source>Each drive that fits is timed on one task for the chosen use. Its price is then weighed by that time, its capacity and its sturdiness, and the lowest wins. The current drive is kept unless another saves a quarter of its time.</source>
        <translation>Estima-se o tempo de cada unidade compatível em uma tarefa do uso escolhido. Depois, o preço é ponderado por esse tempo, pela capacidade e pela robustez, e vence o mais baixo. A unidade atual é mantida, a menos que outra economize um quarto do tempo dela.</translation>
    </message>
    <message>
        <source>The new drive saves about %1 each time.</source>
        <translation>A unidade nova economiza cerca de %1 a cada vez.</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas as colunas</translation>
    </message>
    <message>
        <source>Suggest drives…</source>
        <translation>Sugerir unidades…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>O gráfico…</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>A tabela…</translation>
    </message>
    <message>
        <source>Add only the chart to the report</source>
        <translation>Adicionar só o gráfico ao relatório</translation>
    </message>
    <message>
        <source>Drives that are worth pricing</source>
        <translation>Unidades que vale a pena cotar</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>--suggest takes no drives to compare. Give yours with --current.</source>
        <translation>--suggest não aceita unidades para comparar. Informe a sua com --current.</translation>
    </message>
    <message>
        <source>Suggest drives from the catalogue that are worth pricing</source>
        <translation>Sugere unidades do catálogo que vale a pena cotar</translation>
    </message>
    <message>
        <source>A SATA SSD fits almost any computer, and needs no M.2 slot.</source>
        <translation>Um SSD SATA serve em quase qualquer computador e não precisa de slot M.2.</translation>
    </message>
    <message>
        <source>It is a close call with %1, at %2, and a review of their long writes would settle it.</source>
        <translation>Ela quase empata com %1, que custa %2, e uma análise das gravações longas das duas tiraria a dúvida.</translation>
    </message>
    <message>
        <source>It is a close call with %1, at %2, and a test of both would settle it.</source>
        <translation>Ela quase empata com %1, que custa %2, e um teste das duas tiraria a dúvida.</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs %2, or %3 per TB.</source>
        <translation>A segunda opção, %1, custa %2, ou seja, %3 por TB.</translation>
    </message>
    <message>
        <source>For %1 more, %2 would give you another %3 of space.</source>
        <translation>Por mais %1, %2 daria mais %3 de espaço.</translation>
    </message>
    <message>
        <source>%1 costs %2 less, but has %3 less space.</source>
        <translation>%1 custa %2 a menos, mas tem %3 a menos de espaço.</translation>
    </message>
    <message>
        <source>From a rated peak</source>
        <translation>A partir de um pico nominal</translation>
    </message>
    <message>
        <source>%1 costs %2, but QLC flash is slow in long writes.</source>
        <translation>%1 custa %2, mas a memória QLC é lenta em gravações longas.</translation>
    </message>
    <message>
        <source>Before the data check, that count was %1.</source>
        <translation>Antes da verificação de dados, esse número era %1.</translation>
    </message>
    <message>
        <source>It has been used for much longer than its counters say</source>
        <translation>Ela foi usada por muito mais tempo do que indicam seus contadores</translation>
    </message>
    <message>
        <source>It reports no faults, and a little use</source>
        <translation>Ela não informa falhas e tem pouco uso</translation>
    </message>
    <message>
        <source>A few weeks in your own computer would explain that. If you have only just unpacked it, ask the seller about it.</source>
        <translation>Algumas semanas no seu próprio computador explicariam isso. Se você acabou de tirá-la da embalagem, pergunte ao vendedor.</translation>
    </message>
    <message>
        <source>It is slow on this connection, which may not be the drive&apos;s fault</source>
        <translation>Ela é lenta nesta conexão, o que pode não ser culpa da unidade</translation>
    </message>
    <message>
        <source>Return it, because its counters were reset to hide its use</source>
        <translation>Devolva-a, porque seus contadores foram zerados para esconder o uso</translation>
    </message>
    <message>
        <source>This drive is used, and its counters were reset</source>
        <translation>Esta unidade é usada, e seus contadores foram zerados</translation>
    </message>
    <message>
        <source>The command “smartctl --log=farm” shows the FARM log, Seagate&apos;s second record of use.</source>
        <translation>O comando “smartctl --log=farm” mostra o registro FARM, o segundo histórico de uso da Seagate.</translation>
    </message>
    <message>
        <source>Only %1 of the claimed capacity is real</source>
        <translation>Apenas %1 da capacidade declarada é real</translation>
    </message>
    <message>
        <source>Claimed capacity</source>
        <translation>Capacidade declarada</translation>
    </message>
    <message>
        <source>Real capacity</source>
        <translation>Capacidade real</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Pedido %1</translation>
    </message>
    <message>
        <source>This drive is connected without UAS</source>
        <translation>Esta unidade está conectada sem UAS</translation>
    </message>
    <message>
        <source>UAS lets a USB drive work on several requests at once. Without it an SSD is slower, above all with small files. Some enclosures and ports lack it, and Linux turns it off for bridges that are known to fail with it.</source>
        <translation>O UAS permite que uma unidade USB atenda várias solicitações ao mesmo tempo. Sem ele, um SSD fica mais lento, sobretudo com arquivos pequenos. Alguns cases e portas não o têm, e o Linux o desativa nos adaptadores que sabidamente falham com ele.</translation>
    </message>
    <message>
        <source>The enclosure or card reader is a possible cause, because its own link to the drive can be slower than the one that Linux sees.</source>
        <translation>O case ou o leitor de cartões é uma causa possível, porque o link dele com a unidade pode ser mais lento do que o que o Linux vê.</translation>
    </message>
    <message>
        <source>UAS is off, so the drive gets one request at a time: try another port, cable or enclosure.</source>
        <translation>O UAS está desativado, então a unidade recebe uma solicitação por vez: tente outra porta, outro cabo ou outro case.</translation>
    </message>
    <message>
        <source>Its link has fallen from %1 to %2, so check its slot, port and cable.</source>
        <translation>Seu link caiu de %1 para %2, então verifique o slot, a porta e o cabo.</translation>
    </message>
    <message>
        <source>Its temperature has risen from %1 to %2.</source>
        <translation>Sua temperatura subiu de %1 para %2.</translation>
    </message>
    <message>
        <source>It was %1 full and is now %2 full, which slows hard disks and many SSDs.</source>
        <translation>Sua ocupação passou de %1 para %2, o que deixa mais lentos os discos rígidos e muitos SSDs.</translation>
    </message>
    <message>
        <source>The tests recorded no other change, so back up your files and test again after a restart.</source>
        <translation>Os testes não registraram nenhuma outra mudança, então faça backup dos seus arquivos e teste de novo depois de reiniciar.</translation>
    </message>
    <message>
        <source>It reads at %1, down from %2.</source>
        <translation>Ela lê a %1, e antes lia a %2.</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed has fallen by %1 since an earlier test</source>
        <translation>A velocidade de leitura desta unidade caiu %1 desde um teste anterior</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed has fallen by %1 since %2</source>
        <translation>A velocidade de leitura desta unidade caiu %1 desde %2</translation>
    </message>
    <message>
        <source>%1 less than before</source>
        <translation>%1 menos do que antes</translation>
    </message>
    <message>
        <source>A SATA SSD takes %1</source>
        <translation>Um SSD SATA leva %1</translation>
    </message>
    <message>
        <source>A hard disk takes %1</source>
        <translation>Um disco rígido leva %1</translation>
    </message>
    <message>
        <source>It failed a self-test.</source>
        <translation>Ela falhou em um autoteste.</translation>
    </message>
    <message>
        <source>Its counters were reset: SMART claims %1, and its FARM log has recorded %2.</source>
        <translation>Seus contadores foram zerados: o SMART indica %1, e o registro FARM contou %2.</translation>
    </message>
    <message>
        <source>If it was sold as new, return it.</source>
        <translation>Se ela foi vendida como nova, devolva-a.</translation>
    </message>
    <message>
        <source>From the report that you opened on %1</source>
        <translation>Do relatório que você abriu em %1</translation>
    </message>
    <message>
        <source>Partly from the report that you opened on %1</source>
        <translation>Em parte, do relatório que você abriu em %1</translation>
    </message>
    <message>
        <source>Last self-test</source>
        <translation>Último autoteste</translation>
    </message>
    <message>
        <source>The drive&apos;s test of itself. A failure stands until an equally long test passes.</source>
        <translation>O teste que a unidade faz em si mesma. Uma falha vale até ela passar em outro teste igualmente longo.</translation>
    </message>
    <message>
        <source>%1 holds no health figures. Run smartctl with --xall; if you did, this drive does not report its health.</source>
        <translation>%1 não contém dados de saúde. Execute o smartctl com --xall; se você já fez isso, esta unidade não informa sua saúde.</translation>
    </message>
    <message>
        <source>%1 is not a health report. Caudal reads those of smartctl, nvme smart-log and CrystalDiskInfo. To make one, run: sudo smartctl --xall /dev/DRIVE</source>
        <translation>%1 não é um relatório de saúde. O Caudal lê os do smartctl, do nvme smart-log e do CrystalDiskInfo. Para criar um, execute: sudo smartctl --xall /dev/UNIDADE</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Use the whole report, as its program wrote it.</source>
        <translation>Não é possível ler %1: %2. Use o relatório completo, como o programa o escreveu.</translation>
    </message>
    <message>
        <source>it describes more than %L1 drives</source>
        <translation>ele descreve mais de %L1 unidades</translation>
    </message>
    <message>
        <source>it gives one drive more than %1 attributes</source>
        <translation>ele dá a uma unidade mais de %1 atributos</translation>
    </message>
    <message>
        <source>This drive claims %1 and holds between %2 and %3</source>
        <translation>Esta unidade declara %1 e guarda entre %2 e %3</translation>
    </message>
    <message>
        <source>Read it again, to see what the data check changed</source>
        <translation>Ler de novo para ver o que mudou com a verificação de dados</translation>
    </message>
    <message>
        <source>Find out whether its counters were reset</source>
        <translation>Descobrir se os contadores foram zerados</translation>
    </message>
    <message>
        <source>Report for the seller</source>
        <translation>Relatório para o vendedor</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Número do pedido</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>Gargalo: %1</translation>
    </message>
    <message>
        <source>Attach a datasheet</source>
        <translation>Associar uma ficha técnica</translation>
    </message>
    <message>
        <source>Paste a report</source>
        <translation>Colar um relatório</translation>
    </message>
    <message>
        <source>Read more with smartctl</source>
        <translation>Ler mais com o smartctl</translation>
    </message>
    <message>
        <source>Forget the report</source>
        <translation>Esquecer o relatório</translation>
    </message>
    <message>
        <source>Open a health report</source>
        <translation>Abrir um relatório de saúde</translation>
    </message>
    <message>
        <source>This report is not kept, because it could be of a drive other than those connected.</source>
        <translation>Este relatório não é guardado, porque pode ser de uma unidade diferente das conectadas.</translation>
    </message>
    <message>
        <source>Caudal keeps these figures with %1.</source>
        <translation>O Caudal guarda estes dados com %1.</translation>
    </message>
    <message>
        <source>Show the drives&apos; health, or read the reports of smartctl, nvme-cli and CrystalDiskInfo</source>
        <translation>Mostrar a saúde das unidades, ou ler os relatórios do smartctl, do nvme-cli e do CrystalDiskInfo</translation>
    </message>
    <message>
        <source>With --seller, the number of the order</source>
        <translation>Com --seller, o número do pedido</translation>
    </message>
    <message>
        <source>For one figure, empty the drive and check all of it.</source>
        <translation>Para obter um único valor, esvazie a unidade e verifique-a por inteiro.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date in a sentence, in Qt&apos;s date format: 12 November 2026.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Loads %1 in</source>
        <translation>Carrega %1 em</translation>
    </message>
    <message>
        <source>Spending %1 GPU-hours, with checkpoints of %2</source>
        <translation>Como são gastas %1 horas de GPU, com checkpoints de %2</translation>
    </message>
    <message>
        <source>The plan, at the rated speed</source>
        <translation>O plano, na velocidade nominal</translation>
    </message>
    <message>
        <source>The job, at the measured speed</source>
        <translation>O trabalho, na velocidade medida</translation>
    </message>
    <message>
        <source>%1, so each pause takes %2</source>
        <translation>%1, então cada pausa leva %2</translation>
    </message>
    <message>
        <source>Hours lost waiting</source>
        <translation>Horas perdidas em espera</translation>
    </message>
    <message>
        <source>What a datasheet&apos;s speed is worth when you pay for a supercomputer by the hour.</source>
        <translation>Quanto vale a velocidade de uma ficha técnica quando o supercomputador é pago por hora.</translation>
    </message>
    <message>
        <source>Time between checkpoints</source>
        <translation>Tempo entre checkpoints</translation>
    </message>
    <message>
        <source>You pay for your GPUs even while they wait for a checkpoint of %1 to be saved. By the speed on the SSD&apos;s box, you plan to lose %2 hours that way. How many do you really lose?</source>
        <translation>Você paga pelas GPUs mesmo enquanto elas esperam a gravação de um checkpoint de %1. Pela velocidade na caixa do SSD, você prevê perder %2 horas assim. Quantas perde de fato?</translation>
    </message>
    <message>
        <source>Over twice as many</source>
        <translation>Mais que o dobro</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Um quarto a mais</translation>
    </message>
    <message>
        <source>About that many</source>
        <translation>Mais ou menos isso</translation>
    </message>
    <message>
        <source>Make the checkpoints smaller. Is there any size for which the plan comes true?</source>
        <translation>Diminua os checkpoints. Há algum tamanho em que o plano se cumpra?</translation>
    </message>
    <message>
        <source>The box says %1. The drive was measured at %2 for the first %3 and at %4 after that, so you lose %5 hours.</source>
        <translation>A caixa diz %1. Na unidade foram medidos %2 nos primeiros %3 e %4 depois, então você perde %5 horas.</translation>
    </message>
    <message>
        <source>No size makes it true. Even a checkpoint of %1, which fits in the cache, loses %2 hours instead of %3.</source>
        <translation>O plano não se cumpre com tamanho nenhum. Mesmo um checkpoint de %1, que cabe no cache, custa %2 horas em vez de %3.</translation>
    </message>
    <message>
        <source>Supercomputers are no different. Expanse advertises %1 petaflops, its speed if no processor ever waited, and its neighbour Voyager gives no peak at all. Only a trial run tells what your hours buy on either.</source>
        <translation>Com os supercomputadores é igual. O Expanse anuncia %1 petaflops, sua velocidade se nenhum processador jamais esperasse, e o vizinho Voyager nem divulga um pico. Só um teste diz quanto rendem as horas em cada um.</translation>
    </message>
    <message>
        <source>Simulation with one %1; nothing was measured on either machine.</source>
        <translation>Simulação com um %1; nada foi medido em nenhuma das duas máquinas.</translation>
    </message>
    <message>
        <source>The result has no sequential read speed.</source>
        <translation>O resultado não traz a velocidade de leitura sequencial.</translation>
    </message>
    <message>
        <source>The read speed does not reflect the drive (%1).</source>
        <translation>A velocidade de leitura não reflete a da unidade (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Of %n result(s), the one that counts reads at %1.</source>
        <translation>
            <numerusform>De %n resultado, vale o que lê a %1.</numerusform>
            <numerusform>De %n resultados, vale o que lê a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An SSD and a hard disk each save a file of %1</source>
        <translation>Um SSD e um disco rígido gravam um arquivo de %1</translation>
    </message>
    <message>
        <source>An inexpensive SSD starts writing %1 times as fast as a hard disk. Each of them saves a file of %2. How much sooner does the SSD finish?</source>
        <translation>Um SSD barato começa a gravar %1 vezes mais rápido que um disco rígido. Cada um grava um arquivo de %2. Quando o SSD termina, em relação ao disco?</translation>
    </message>
    <message>
        <source>Only a little sooner</source>
        <translation>Só um pouco antes</translation>
    </message>
    <message>
        <source>In a third of the time</source>
        <translation>Em um terço do tempo</translation>
    </message>
    <message>
        <source>In a tenth of the time</source>
        <translation>Em um décimo do tempo</translation>
    </message>
    <message>
        <source>Make the file smaller. Up to what size does the SSD keep its whole lead? Then try the other SSDs.</source>
        <translation>Diminua o arquivo. Até que tamanho o SSD mantém toda a vantagem? Depois, experimente os outros SSDs.</translation>
    </message>
    <message>
        <source>Its fast cache holds only %1, and after that its QLC flash writes at %2. So it takes %3, against the disk&apos;s %4.</source>
        <translation>No cache rápido cabem só %1, e depois a flash QLC grava a %2. Por isso ele leva %3, e o disco, %4.</translation>
    </message>
    <message>
        <source>It keeps its lead while the file fits in the cache. The TLC drives slow down too, but only to %1 and %2, and the enterprise SSD never does.</source>
        <translation>Ele mantém a vantagem enquanto o arquivo cabe no cache. As unidades TLC também ficam mais lentas, mas só caem para %1 e %2, e o SSD corporativo nunca perde velocidade.</translation>
    </message>
    <message>
        <source>A datasheet describes the cache. For long writes, look for the speed after it.</source>
        <translation>A ficha técnica descreve o cache. Para gravações longas, procure a velocidade depois do cache.</translation>
    </message>
    <message>
        <source>Change the number of drives, and then the route. On which route do four drives pay off most?</source>
        <translation>Mude o número de unidades e depois a rota. Em qual rota quatro unidades compensam mais?</translation>
    </message>
    <message>
        <source>The stages work at once, so the slowest sets the time. The data crosses the memory bus four times, which takes %1 with any number of drives.</source>
        <translation>As etapas trabalham ao mesmo tempo, então a mais lenta define o tempo. Os dados cruzam o barramento de memória quatro vezes, o que leva %1 com qualquer número de unidades.</translation>
    </message>
    <message>
        <source>GPUDirect avoids the memory, so four drives take %1 where one takes %2. With DirectStorage they take %3.</source>
        <translation>O GPUDirect evita a memória, então quatro unidades levam %1 e uma só leva %2. Com o DirectStorage, elas levam %3.</translation>
    </message>
    <message>
        <source>A faster part helps only while it is the bottleneck, so find the slowest stage before you buy.</source>
        <translation>Uma peça mais rápida só ajuda enquanto ela é o gargalo: encontre a etapa mais lenta antes de comprar.</translation>
    </message>
    <message>
        <source>A top GPU learns from 3D medical scans, which a good SATA SSD reads for it at %1. For how much of the time is the GPU working?</source>
        <translation>Uma GPU de ponta aprende com tomografias 3D, que um bom SSD SATA fornece a %1. Em que fração do tempo a GPU trabalha?</translation>
    </message>
    <message>
        <source>Nearly all the time</source>
        <translation>Quase o tempo todo</translation>
    </message>
    <message>
        <source>About half of it</source>
        <translation>Cerca de metade</translation>
    </message>
    <message>
        <source>Less than a fifth</source>
        <translation>Menos de um quinto</translation>
    </message>
    <message>
        <source>The scans need the drive of %1, and for the photos the one of %2 is enough.</source>
        <translation>As tomografias precisam da unidade de %1, e para as fotos basta a de %2.</translation>
    </message>
    <message>
        <source>NVMe SSD</source>
        <translation>SSD NVMe</translation>
    </message>
    <message>
        <source>This one has older flash, behind a narrower link.</source>
        <translation>Tem uma flash mais antiga, atrás de um link mais estreito.</translation>
    </message>
    <message>
        <source>The wait, to scale</source>
        <translation>A espera, em escala</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>A coffee break</source>
        <translation>Uma pausa para o café</translation>
    </message>
    <message>
        <source>Half a day</source>
        <translation>Meio dia</translation>
    </message>
    <message>
        <source>A whole year</source>
        <translation>Um ano inteiro</translation>
    </message>
    <message>
        <source>Go down one level at a time. Where are the two largest jumps between RAM and the hard disk?</source>
        <translation>Desça um nível por vez. Onde ficam os dois maiores saltos entre a RAM e o disco rígido?</translation>
    </message>
    <message>
        <source>The SSD answers in %1, which is %2 times RAM&apos;s %3. On the slowed computer, that is %4.</source>
        <translation>O SSD responde em %1, ou %2 vezes os %3 da RAM. No computador lento, isso equivale a %4.</translation>
    </message>
    <message>
        <source>The wait grows %1 times from HBM to Optane, where memory ends, and %2 times from SATA to the hard disk, where parts begin to move.</source>
        <translation>A espera cresce %1 vezes da HBM ao Optane, onde a memória termina, e %2 vezes do SATA ao disco rígido, onde começam as peças móveis.</translation>
    </message>
    <message>
        <source>Each level shows typical products. The caches are those of a Core i7-3770.</source>
        <translation>Cada nível mostra produtos típicos. Os caches são os de um Core i7-3770.</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lição</numerusform>
            <numerusform>%n lições</numerusform>
        </translation>
    </message>
    <message>
        <source>Its link of %1 is full</source>
        <translation>O link de %1 está cheio</translation>
    </message>
    <message>
        <source>Its link carries %1</source>
        <translation>O link comporta %1</translation>
    </message>
    <message>
        <source>A SATA SSD and an NVMe SSD have the same flash, but NVMe&apos;s link is %1 times as fast. A program reads one small block at a time. How much faster is the NVMe drive?</source>
        <translation>Um SSD SATA e um NVMe têm a mesma flash, mas o link do NVMe é %1 vezes mais rápido. Um programa lê blocos pequenos, um de cada vez. Quanto mais rápida é a unidade NVMe?</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>Quase nada</translation>
    </message>
    <message>
        <source>About %1 times</source>
        <translation>Cerca de %1 vezes</translation>
    </message>
    <message>
        <source>Raise the queue depth, the number of blocks asked for at once. Where does SATA stop gaining?</source>
        <translation>Aumente a profundidade de fila, o número de blocos pedidos de uma vez. Onde o SATA para de melhorar?</translation>
    </message>
    <message>
        <source>A single read spends nearly all its time in the flash, and not on the link. It takes %1 on SATA and %2 on NVMe.</source>
        <translation>Uma leitura isolada passa quase todo o tempo na flash, e não no link. Ela leva %1 no SATA e %2 no NVMe.</translation>
    </message>
    <message>
        <source>With small blocks, SATA fills its link at a depth of %1. NVMe goes on, and at %2 it is %3 times as fast.</source>
        <translation>Com blocos pequenos, o SATA satura o link com profundidade %1. O NVMe continua subindo e, com %2, é %3 vezes mais rápido.</translation>
    </message>
    <message>
        <source>You may read “100 µs for SATA against 20 to 30 µs for NVMe”. So low a figure is usually that of writes. For reads, NVMe wins by serving many at once.</source>
        <translation>Às vezes se lê “100 µs no SATA contra 20 a 30 µs no NVMe”. Um número tão baixo costuma ser de gravação. Na leitura, o NVMe ganha por atender muitas requisições de uma vez.</translation>
    </message>
    <message>
        <source>An NVMe SSD with newer flash reads in about %1, and most of that gain comes from the flash.</source>
        <translation>Um SSD NVMe com flash mais nova lê em cerca de %1, e quase todo esse ganho vem da flash.</translation>
    </message>
    <message>
        <source>Simulation by Little&apos;s law, with flash that serves any number of requests.</source>
        <translation>Simulação pela lei de Little, com uma flash que atende qualquer número de requisições.</translation>
    </message>
    <message numerus="yes">
        <source>%n million file(s)</source>
        <translation>
            <numerusform>%n milhão de arquivos</numerusform>
            <numerusform>%n milhões de arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Time to load %1 as %2 of %3</source>
        <translation>Tempo de carga de %1 em %2 de %3</translation>
    </message>
    <message>
        <source>Loading %1 as %2 of %3</source>
        <translation>Carga de %1 em %2 de %3</translation>
    </message>
    <message>
        <source>A fast SSD loads one file of %1 in %2. How long does it take if the same data is cut into %3, which are read one after another?</source>
        <translation>Um SSD rápido carrega um arquivo de %1 em %2. Quanto ele leva se os mesmos dados forem divididos em %3, lidos um após o outro?</translation>
    </message>
    <message>
        <source>About as long</source>
        <translation>Mais ou menos o mesmo</translation>
    </message>
    <message>
        <source>About twice as long</source>
        <translation>Cerca do dobro</translation>
    </message>
    <message>
        <source>Over 50 times as long</source>
        <translation>Mais de 50 vezes o tempo</translation>
    </message>
    <message>
        <source>Each file takes %1 to find, so %2 add %3 to the %4 of reading. That is %5 times as long.</source>
        <translation>Encontrar cada arquivo leva %1, então %2 somam %3 aos %4 de leitura. O tempo se multiplica por %5.</translation>
    </message>
    <message>
        <source>The time all but stops falling at %1 on this SSD, and at %2 on the hard disk.</source>
        <translation>O tempo quase para de cair com arquivos de %1 neste SSD, e de %2 no disco rígido.</translation>
    </message>
    <message>
        <source>Add workers until nearly every step is held up. Does it help to make slow reads ten times rarer?</source>
        <translation>Adicione processos até que quase todos os passos atrasem. Adianta tornar as leituras lentas dez vezes mais raras?</translation>
    </message>
    <message>
        <source>With %1 workers, %2 of the steps are held up. Slow reads that are ten times rarer bring that down to %3.</source>
        <translation>Com %1 processos, %2 dos passos atrasam. Com leituras lentas dez vezes mais raras, isso cai para %3.</translation>
    </message>
    <message>
        <source>Pause for each checkpoint</source>
        <translation>Pausa por checkpoint</translation>
    </message>
    <message>
        <source>Life of the checkpoints&apos; drive</source>
        <translation>Vida da unidade de checkpoints</translation>
    </message>
    <message>
        <source>A lab keeps a model&apos;s checkpoints, its dataset and an archive of old data on its fastest drives. How much of that cost can it cut, by moving data to cheaper drives, without harming the training?</source>
        <translation>Um laboratório guarda os checkpoints de um modelo, os dados de treinamento e um arquivo histórico nas unidades mais rápidas. Quanto desse custo ele pode cortar com unidades mais baratas, sem prejudicar o treinamento?</translation>
    </message>
    <message>
        <source>About a tenth</source>
        <translation>Cerca de um décimo</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>Cerca de metade</translation>
    </message>
    <message>
        <source>About nine tenths</source>
        <translation>Cerca de nove décimos</translation>
    </message>
    <message>
        <source>Move each kind of data. What is the cheapest arrangement in which no figure gets a ✕?</source>
        <translation>Mova cada tipo de dado. Qual é a distribuição mais barata em que nenhum número recebe um ✕?</translation>
    </message>
    <message>
        <source>Nearly all the bytes are the archive&apos;s %1, which is seldom read and needs no speed. The cost falls from %2 to %3.</source>
        <translation>Quase todos os bytes são os %1 do arquivo histórico, que é pouco lido e não precisa de velocidade. O custo cai de %2 para %3.</translation>
    </message>
    <message>
        <source>The cheapest arrangement costs %1. Checkpoints: %2. Dataset: %3. Archive: %4.</source>
        <translation>A distribuição mais barata custa %1. Checkpoints: %2. Dataset: %3. Arquivo histórico: %4.</translation>
    </message>
    <message>
        <source>A program changes small pieces of data all over an SSD that is nearly full. For each page that the program writes, how many does the SSD write to its flash?</source>
        <translation>Um programa faz pequenas gravações espalhadas por um SSD quase cheio. Para cada página que o programa grava, quantas o SSD grava na flash?</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exatamente uma</translation>
    </message>
    <message>
        <source>A little over one</source>
        <translation>Pouco mais de uma</translation>
    </message>
    <message>
        <source>About four</source>
        <translation>Cerca de quatro</translation>
    </message>
    <message>
        <source>Empty the drive a little, and then write sequentially. How far does the amplification fall?</source>
        <translation>Esvazie um pouco a unidade e depois grave em sequência. Até onde cai a amplificação?</translation>
    </message>
    <message>
        <source>Flash erases only whole blocks. To reuse a block of 16 pages in which 12 are still live, the drive moves those 12 to gain room for 4: (4 + 12) ÷ 4 = 4.</source>
        <translation>A flash só apaga blocos inteiros. Para reutilizar um bloco de 16 páginas em que 12 ainda são válidas, a unidade move essas 12 e ganha espaço para 4: (4 + 12) ÷ 4 = 4.</translation>
    </message>
    <message>
        <source>Half full, it falls to about %1, because most pages in a block are stale. With sequential or zoned writes it is 1.</source>
        <translation>Com a unidade pela metade, a amplificação cai para cerca de %1, porque a maioria das páginas de um bloco está obsoleta. Com gravações sequenciais ou por zonas, é 1.</translation>
    </message>
    <message>
        <source>Random writes on a full drive wear it most, so leave some of an SSD free.</source>
        <translation>O que mais desgasta é a gravação aleatória em uma unidade cheia, então deixe livre uma parte do SSD.</translation>
    </message>
    <message>
        <source>Circle your prediction for each question, and write down why you expect it.</source>
        <translation>Marque sua previsão em cada pergunta e escreva por que você espera isso.</translation>
    </message>
    <message>
        <source>How fast is your drive?</source>
        <translation>Qual é a velocidade da sua unidade?</translation>
    </message>
    <message>
        <source>Plug your computer in and close your other programs. The test takes a few minutes, and does not touch your files.</source>
        <translation>Ligue o computador na tomada e feche os outros programas. O teste leva alguns minutos e não mexe nos seus arquivos.</translation>
    </message>
    <message>
        <source>Type “cmd” in the Start menu, choose “Run as administrator”, and enter this command:</source>
        <translation>Digite “cmd” no menu Iniciar, escolha “Executar como administrador” e digite este comando:</translation>
    </message>
    <message>
        <source>It shows nothing, and copies its report. When the prompt returns, paste the report into Notepad and save it. If you have CrystalDiskMark, you can press All and then choose File, Save Text instead.</source>
        <translation>O comando não mostra nada e copia o relatório. Quando ele terminar, cole o relatório no Bloco de Notas e salve. Se você tem o CrystalDiskMark, também pode clicar em All e depois escolher Arquivo, Salvar texto.</translation>
    </message>
    <message>
        <source>Install AmorphousDiskMark, which is free in the App Store, and press All. Choose Edit, Copy, paste the report into a plain text file, and save it.</source>
        <translation>Instale o AmorphousDiskMark, que é grátis na App Store, e clique em All. Escolha Edit, Copy, cole o relatório em um arquivo de texto simples e salve.</translation>
    </message>
    <message>
        <source>Install Caudal, and enter this command. KDiskMark&apos;s report works too.</source>
        <translation>Instale o Caudal e digite este comando. O relatório do KDiskMark também serve.</translation>
    </message>
    <message>
        <source>What to send</source>
        <translation>O que enviar</translation>
    </message>
    <message>
        <source>Send that one file, named after yourself, or paste its text where your teacher asks. Send a screenshot only if nothing else works, because someone has to type its figures in.</source>
        <translation>Envie só esse arquivo, com o seu nome, ou cole o texto onde seu professor pedir. Envie uma captura de tela só se nada mais funcionar, porque alguém terá de digitar os números.</translation>
    </message>
    <message>
        <source>The fastest drives that you could buy in %1</source>
        <translation>As unidades mais rápidas à venda em %1</translation>
    </message>
    <message>
        <source>Read speed, MB/s</source>
        <translation>Velocidade de leitura, MB/s</translation>
    </message>
    <message>
        <source>Loads 1 TB in %1</source>
        <translation>Carrega 1 TB em %1</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Seu palpite</translation>
    </message>
    <message>
        <source>The best consumer SSD of 2010 read at %1. Draw how you think that speed grew until 2026. What shape is the real curve?</source>
        <translation>O melhor SSD de consumo de 2010 lia a %1. Desenhe como você acha que essa velocidade cresceu até 2026. Qual é a forma da curva real?</translation>
    </message>
    <message>
        <source>A steady climb</source>
        <translation>Uma subida constante</translation>
    </message>
    <message>
        <source>Ever larger steps</source>
        <translation>Degraus cada vez maiores</translation>
    </message>
    <message>
        <source>A rise that levels off</source>
        <translation>Uma subida que se estabiliza</translation>
    </message>
    <message>
        <source>Compare the curve with your guess, and switch the scale. What does the log scale reveal?</source>
        <translation>Compare a curva com o seu palpite e mude a escala. O que a escala logarítmica revela?</translation>
    </message>
    <message>
        <source>SSDs soon fill their link, and then wait for the next one, which is about twice as fast. So they went from %1 to %2, or %3 times as fast.</source>
        <translation>Os SSDs logo saturam o link e depois esperam pelo próximo, que tem cerca do dobro da velocidade. Assim, foram de %1 para %2, ou %3 vezes mais.</translation>
    </message>
    <message>
        <source>On the log scale, each doubling is a step of the same height. It also shows that hard disks became only %1 times as fast.</source>
        <translation>Na escala logarítmica, cada duplicação é um degrau da mesma altura. Ela também mostra que os discos rígidos ficaram só %1 vezes mais rápidos.</translation>
    </message>
    <message>
        <source>Growth that multiplies is easy to underestimate, because most of it comes at the end.</source>
        <translation>É fácil subestimar um crescimento que se multiplica, porque quase tudo vem no fim.</translation>
    </message>
    <message>
        <source>Rated peaks of each year&apos;s flagships. The other lessons use an ordinary hard disk, of %1.</source>
        <translation>Picos nominais dos melhores modelos de cada ano. As outras lições usam um disco rígido comum, de %1.</translation>
    </message>
    <message>
        <source>%1 holds no results.</source>
        <translation>%1 não contém resultados.</translation>
    </message>
    <message>
        <source>A form may have up to %1 rows. Split it by class.</source>
        <translation>Um formulário pode ter até %1 linhas. Divida-o por turma.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>The answer gives no clear read speed.</source>
        <translation>A resposta não traz uma velocidade de leitura clara.</translation>
    </message>
    <message>
        <source>%1 holds no result that Caudal knows. To type its figures in, import it in the window. The manual lists the reports and spreadsheets that Caudal reads.</source>
        <translation>%1 não contém nenhum resultado que o Caudal conheça. Para digitar os números, importe-o na janela. O manual lista os relatórios e as planilhas que o Caudal lê.</translation>
    </message>
    <message>
        <source>Caudal does not know this kind of report.</source>
        <translation>O Caudal não conhece este tipo de relatório.</translation>
    </message>
    <message>
        <source>%1 is a picture. To type its figures in, import it in the window.</source>
        <translation>%1 é uma imagem. Para digitar os números, importe-a na janela.</translation>
    </message>
    <message>
        <source>This is a screenshot.</source>
        <translation>É uma captura de tela.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Digitado</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Adicionar turma</translation>
    </message>
    <message>
        <source>Choose the students&apos; results</source>
        <translation>Escolha os resultados dos alunos</translation>
    </message>
    <message>
        <source>From a ZIP archive or a form&apos;s CSV…</source>
        <translation>De um arquivo ZIP ou do CSV de um formulário…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>De uma pasta…</translation>
    </message>
    <message>
        <source>Instructions for measuring a drive</source>
        <translation>Instruções para medir uma unidade</translation>
    </message>
    <message numerus="yes">
        <source>%n submission(s) to check</source>
        <translation>
            <numerusform>%n entrega para conferir</numerusform>
            <numerusform>%n entregas para conferir</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the others</source>
        <translation>Mostrar as outras</translation>
    </message>
    <message>
        <source>Drop what the students sent here: Moodle&apos;s ZIP archive, a form&apos;s CSV, or a folder with a file for each student.</source>
        <translation>Solte aqui o que os alunos enviaram: o ZIP do Moodle, o CSV de um formulário ou uma pasta com um arquivo por aluno.</translation>
    </message>
    <message>
        <source>Drives in three charts</source>
        <translation>As unidades em três gráficos</translation>
    </message>
    <message>
        <source>To try the lessons, open this file in a web browser.</source>
        <translation>Para experimentar as lições, abra este arquivo em um navegador.</translation>
    </message>
    <message>
        <source>How fast is storage?</source>
        <translation>Qual é a velocidade do armazenamento?</translation>
    </message>
    <message>
        <source>Include my class&apos;s results, without names</source>
        <translation>Incluir os resultados da minha turma, sem nomes</translation>
    </message>
    <message>
        <source>Include my class&apos;s results, with their names</source>
        <translation>Incluir os resultados da minha turma, com os nomes</translation>
    </message>
    <message>
        <source>Lessons to take home</source>
        <translation>Lições para levar para casa</translation>
    </message>
    <message>
        <source>This is one web page that works offline, on a phone and in Moodle.</source>
        <translation>É uma única página web que funciona sem conexão, no celular e no Moodle.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Slides</translation>
    </message>
    <message>
        <source>This is a 16:9 PDF with three slides for each lesson.</source>
        <translation>É um PDF 16:9 com três slides por lição.</translation>
    </message>
    <message>
        <source>Moodle quiz</source>
        <translation>Questionário do Moodle</translation>
    </message>
    <message>
        <source>Import this file into Moodle&apos;s question bank, in the GIFT format.</source>
        <translation>Importe este arquivo no banco de questões do Moodle, no formato GIFT.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>Plan the class</source>
        <translation>Planejar a aula</translation>
    </message>
    <message>
        <source>Not in the plan</source>
        <translation>Fora do plano</translation>
    </message>
    <message>
        <source>Tick the lessons and put them in order. The presentation and all the exports follow this plan.</source>
        <translation>Marque as lições e coloque-as em ordem. A apresentação e todas as exportações seguem este plano.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message numerus="yes">
        <source>A class of %n minute(s)</source>
        <translation>
            <numerusform>Aula de %n minuto</numerusform>
            <numerusform>Aula de %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>All the lessons</source>
        <translation>Todas as lições</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Caudal cannot show this kind of file. Open it in another program to read its figures.</source>
        <translation>O Caudal não consegue mostrar este tipo de arquivo. Abra-o em outro programa para ler os números.</translation>
    </message>
    <message>
        <source>Type in the figures</source>
        <translation>Digitar os números</translation>
    </message>
    <message>
        <source>Copy the speeds from the report. Only the sequential read is needed.</source>
        <translation>Copie as velocidades do relatório. Só a leitura sequencial é necessária.</translation>
    </message>
    <message>
        <source>Random read (RND4K Q1T1)</source>
        <translation>Leitura aleatória (RND4K Q1T1)</translation>
    </message>
    <message>
        <source>Type in the figures…</source>
        <translation>Digitar os números…</translation>
    </message>
    <message>
        <source>Give the results of one class, in a folder, a ZIP archive or a form&apos;s CSV.</source>
        <translation>Indique os resultados de uma só turma, em uma pasta, um arquivo ZIP ou o CSV de um formulário.</translation>
    </message>
    <message>
        <source>Export the lessons as a web page (HTML), as slides (PDF) or as a Moodle quiz (GIFT)</source>
        <translation>Exportar as lições como página web (HTML), slides (PDF) ou questionário do Moodle (GIFT)</translation>
    </message>
    <message>
        <source>The lessons to include, in order, or “short” for a class of 45 minutes: %1</source>
        <translation>As lições a incluir, em ordem, ou “short” para uma aula de 45 minutos: %1</translation>
    </message>
    <message>
        <source>Write this sheet for printing instead</source>
        <translation>Gravar, em vez disso, esta folha para impressão</translation>
    </message>
    <message>
        <source>--hide-names needs the results of a class, in a folder, a ZIP archive or a form&apos;s CSV.</source>
        <translation>--hide-names precisa dos resultados de uma turma, em uma pasta, um arquivo ZIP ou o CSV de um formulário.</translation>
    </message>
    <message>
        <source>submission</source>
        <translation>entrega</translation>
    </message>
    <message numerus="yes">
        <source>with %n drive(s)</source>
        <translation>
            <numerusform>com %n unidade</numerusform>
            <numerusform>com %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>In a computer with one memory channel, the CPU copies data from a fast SSD to the GPU by way of the memory. You replace one SSD with four. How long does the data take now?</source>
        <translation>Em um computador com um só canal de memória, a CPU copia os dados de um SSD rápido para a GPU pela memória. Você troca um SSD por quatro. Quanto tempo os dados levam agora?</translation>
    </message>
    <message>
        <source>Just as long</source>
        <translation>O mesmo tempo</translation>
    </message>
    <message>
        <source>Half as long</source>
        <translation>Metade</translation>
    </message>
    <message>
        <source>A quarter as long</source>
        <translation>Um quarto</translation>
    </message>
    <message>
        <source>Slow a computer down until its nearest cache answers in one second. RAM then takes %1. How long do you wait for an NVMe SSD?</source>
        <translation>Imagine um computador tão lento que o cache mais próximo responde em um segundo. A RAM leva então %1. Quanto você espera por um SSD NVMe?</translation>
    </message>
    <message>
        <source>Fast memory is scarce and expensive, so it holds only the data in use. MRAM and CXL sit beside RAM, and not beside flash.</source>
        <translation>A memória rápida é cara e escassa, então só guarda os dados em uso. A MRAM e a memória CXL ficam ao lado da RAM, e não da flash.</translation>
    </message>
    <message>
        <source>The same drive, with all the data in one file</source>
        <translation>A mesma unidade, com tudo em um só arquivo</translation>
    </message>
    <message>
        <source>Waiting for something else</source>
        <translation>Aguardando outra coisa</translation>
    </message>
    <message>
        <source>Each stretch shows where its time went. The other drives are estimated from their tests or their ratings.</source>
        <translation>Cada trecho mostra onde o tempo foi gasto. As outras unidades são estimadas pelos seus testes ou pelos valores nominais.</translation>
    </message>
    <message>
        <source>Its files were on %1.</source>
        <translation>Os arquivos estavam em %1.</translation>
    </message>
    <message>
        <source>Your job took %1. A part of it may have been waiting for data, or for something else such as a GPU.</source>
        <translation>Seu trabalho levou %1. Uma parte dele pode ter esperado por dados, ou por outra coisa, como uma GPU.</translation>
    </message>
    <message>
        <source>One watching cannot tell whether a faster drive would help</source>
        <translation>Com uma só observação não dá para saber se uma unidade mais rápida ajudaria</translation>
    </message>
    <message>
        <source>A faster drive would not help: something else sets the pace</source>
        <translation>Uma unidade mais rápida não ajudaria: outra coisa dita o ritmo</translation>
    </message>
    <message>
        <source>The job mostly waited for a GPU, the network or a timer.</source>
        <translation>O trabalho esperou principalmente por uma GPU, pela rede ou por um temporizador.</translation>
    </message>
    <message>
        <source>A second run, now that the data is in RAM, would settle how much a faster drive can save.</source>
        <translation>Uma segunda execução, agora que os dados estão na RAM, esclareceria quanto uma unidade mais rápida pode economizar.</translation>
    </message>
    <message>
        <source>The second run settles nothing, because it did other work or read its data from the drive again. Try a smaller job, whose data fits in RAM.</source>
        <translation>A segunda execução não esclarece nada, porque fez outro trabalho ou leu os dados da unidade de novo. Tente um trabalho menor, cujos dados caibam na RAM.</translation>
    </message>
    <message>
        <source>Run the command again</source>
        <translation>Executar o comando de novo</translation>
    </message>
    <message>
        <source>--second-run needs the command again, after --.</source>
        <translation>--second-run precisa do comando de novo, depois de --.</translation>
    </message>
    <message>
        <source>No recording is named “%1”. Give the first run&apos;s file with --open.</source>
        <translation>Nenhuma gravação se chama “%1”. Indique o arquivo da primeira execução com --open.</translation>
    </message>
    <message>
        <source>Repeat this command with --second-run.</source>
        <translation>Repita este comando com --second-run.</translation>
    </message>
    <message>
        <source>Run the command again with its data in RAM, to settle its last recording</source>
        <translation>Executar o comando de novo com os dados na RAM, para esclarecer a última gravação</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sem dados</translation>
    </message>
    <message>
        <source>Write speed just after the cache</source>
        <translation>Gravação logo após o cache</translation>
    </message>
    <message>
        <source>Source of the speed after the cache</source>
        <translation>Fonte da velocidade após o cache</translation>
    </message>
    <message>
        <source>Your drive&apos;s health needs attention.</source>
        <translation>A saúde da sua unidade requer atenção.</translation>
    </message>
    <message>
        <source>The first %1 were measured.</source>
        <translation>A medição chegou a %1.</translation>
    </message>
    <message>
        <source>DWPD means drive writes per day. A TBW rating already allows for write amplification, so none is added.</source>
        <translation>DWPD significa gravações completas da unidade por dia. O TBW nominal já leva em conta a amplificação de gravação, por isso ela não é somada.</translation>
    </message>
    <message>
        <source>The GPUs need %1, and the drive delivers about %2 with files of this size.</source>
        <translation>As GPUs precisam de %1, e a unidade entrega cerca de %2 com arquivos deste tamanho.</translation>
    </message>
    <message>
        <source>To be sure, run “Emulated training” or “File size test”.</source>
        <translation>Para confirmar, execute “Treinamento emulado” ou “Teste de tamanhos de arquivo”.</translation>
    </message>
    <message>
        <source>Saving a checkpoint takes %1, and training stands still meanwhile.</source>
        <translation>Salvar um checkpoint leva %1, e o treinamento fica parado nesse tempo.</translation>
    </message>
    <message>
        <source>%1 is the recording of a job. Open it with: caudal monitor --open FILE</source>
        <translation>%1 é o registro de uma tarefa. Abra-o com: caudal monitor --open ARQUIVO</translation>
    </message>
    <message>
        <source>A cache of %1 is the drive&apos;s RAM, and not its write cache.</source>
        <translation>Um cache de %1 é a RAM da unidade, e não o cache de gravação.</translation>
    </message>
    <message>
        <source>Writing slows gradually from %1 to %2</source>
        <translation>A gravação cai gradualmente de %1 para %2</translation>
    </message>
    <message>
        <source>That is normal for a hard disk, whose inner tracks are slower. An SSD may be getting hot, or short of free blocks.</source>
        <translation>Isso é normal em um disco rígido, cujas trilhas internas são mais lentas. Um SSD pode estar esquentando ou ficando sem blocos livres.</translation>
    </message>
    <message>
        <source>Your results, comparisons, prices, jobs and reports are files in %1. A backup holds them all, and restoring one adds to what you have here.</source>
        <translation>Seus resultados, comparações, preços, tarefas e relatórios são arquivos em %1. Um backup inclui todos eles e, ao ser restaurado, soma-se ao que você já tem aqui.</translation>
    </message>
    <message>
        <source>No drive in the catalogue matches these words.</source>
        <translation>Nenhuma unidade do catálogo corresponde a estas palavras.</translation>
    </message>
    <message>
        <source>None of these would be noticeably faster than your drive.</source>
        <translation>Nenhuma destas seria perceptivelmente mais rápida que a sua unidade.</translation>
    </message>
    <message>
        <source>The paper size of a PDF or an ODT</source>
        <translation>O tamanho do papel de um PDF ou ODT</translation>
    </message>
    <message>
        <source>A test is still running</source>
        <translation>Há um teste em andamento</translation>
    </message>
    <message>
        <source>If you close Caudal, the test will end here. What it has measured is kept.</source>
        <translation>Se você fechar o Caudal, o teste terminará aqui. O que já foi medido será mantido.</translation>
    </message>
    <message>
        <source>slowed by its data source</source>
        <translation>limitado pela origem dos dados</translation>
    </message>
    <message>
        <source>The generator is slower than many drives, so the figure is kept out of estimates and verdicts. Run dd again with if=/dev/zero, or test the drive with Caudal.</source>
        <translation>O gerador é mais lento que muitas unidades, então o valor fica fora das estimativas e dos vereditos. Execute o dd de novo com if=/dev/zero, ou teste a unidade com o Caudal.</translation>
    </message>
    <message>
        <source>This drive has not been tested on small files</source>
        <translation>Esta unidade não foi testada com arquivos pequenos</translation>
    </message>
    <message>
        <source>Many of these files are small. Run “%1” for a closer prediction.</source>
        <translation>Muitos destes arquivos são pequenos. Execute “%1” para refinar a previsão.</translation>
    </message>
</context>
</TS>
