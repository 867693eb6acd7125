<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Text</name>
    <message>
        <source>Consumer SSDs</source>
        <translation>SSD de consumo</translation>
    </message>
    <message>
        <source>Hard disks</source>
        <translation>Discos duros</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>part of the path is not a folder</source>
        <translation>una parte de la ruta no es una carpeta</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>the volume is read-only</source>
        <translation>el volumen es de solo lectura</translation>
    </message>
    <message>
        <source>no space is left</source>
        <translation>no queda espacio</translation>
    </message>
    <message>
        <source>input/output error</source>
        <translation>error de entrada/salida</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the name and its permissions.</source>
        <translation>No se puede leer %1: %2. Revise el nombre y sus permisos.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Choose another name or folder.</source>
        <translation>No se puede escribir %1: %2. Elija otro nombre u otra carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>it is nested more than %n level(s) deep</source>
        <translation>
            <numerusform>tiene más de %n nivel de anidamiento</numerusform>
            <numerusform>tiene más de %n niveles de anidamiento</numerusform>
        </translation>
    </message>
    <message>
        <source>it ends too soon, as if it had been cut short</source>
        <translation>termina de forma inesperada, como si estuviera truncado</translation>
    </message>
    <message>
        <source>it holds a number that is too large</source>
        <translation>contiene un número demasiado grande</translation>
    </message>
    <message>
        <source>Plug-in PCIe cards of the time were faster.</source>
        <translation>Las tarjetas PCIe de la época eran más rápidas.</translation>
    </message>
    <message>
        <source>Sold only to computer makers until 2014.</source>
        <translation>Hasta 2014 solo se vendió a fabricantes de equipos.</translation>
    </message>
    <message>
        <source>The figure comes from a reseller whose listings are not always consistent.</source>
        <translation>La cifra procede de un distribuidor cuyas fichas no siempre son coherentes.</translation>
    </message>
    <message>
        <source>Released late in 2009, it stands for the hard disks of 2010.</source>
        <translation>Salió a finales de 2009 y representa a los discos duros de 2010.</translation>
    </message>
    <message>
        <source>Sold for data centres only.</source>
        <translation>Se vende solo para centros de datos.</translation>
    </message>
    <message>
        <source>The speed at the disk&apos;s outer edge, its fastest part.</source>
        <translation>La velocidad en el borde exterior del disco, su zona más rápida.</translation>
    </message>
    <message>
        <source>The ceiling of the link after line coding, in the year of its standard.</source>
        <translation>El límite del enlace tras la codificación de línea, en el año de su estándar.</translation>
    </message>
    <message>
        <source>%1 is not a Caudal run. Choose a file that Caudal saved.</source>
        <translation>%1 no es un resultado de Caudal. Elija un archivo guardado por Caudal.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Caudal, in format version %2. Update Caudal to open it.</source>
        <translation>%1 se guardó con un Caudal más reciente, en la versión %2 del formato. Actualice Caudal para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Get another copy of it.</source>
        <translation>%1 está dañado: %2. Consiga otra copia.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the name, and that its drive is mounted.</source>
        <translation>%1 no existe. Revise el nombre y que su unidad esté montada.</translation>
    </message>
    <message>
        <source>%1 is on a read-only volume. Choose another folder, or run a read-only test on a file that is already there.</source>
        <translation>%1 está en un volumen de solo lectura. Elija otra carpeta o haga una prueba de solo lectura con un archivo que ya esté allí.</translation>
    </message>
    <message>
        <source>%1 has no room for a test file. Free some space, or choose another folder.</source>
        <translation>En %1 no cabe un archivo de prueba. Libere espacio o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2. Choose a folder of your own on the same drive.</source>
        <translation>No se puede escribir en %1: %2. Elija una carpeta suya en la misma unidad.</translation>
    </message>
    <message>
        <source>%1 is not a file. A read-only test needs a large file that exists already.</source>
        <translation>%1 no es un archivo. Una prueba de solo lectura necesita un archivo grande que ya exista.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Choose a folder on the drive, or run a read-only test to read a file.</source>
        <translation>%1 no es una carpeta. Elija una carpeta de la unidad o haga una prueba de solo lectura para leer un archivo.</translation>
    </message>
    <message>
        <source>%1 is too full to test: %2 is free, and Caudal always leaves a margin. Free some space, or choose another folder.</source>
        <translation>No hay espacio para probar %1: quedan %2 libres, y Caudal siempre deja un margen. Libere espacio o elija otra carpeta.</translation>
    </message>
    <message>
        <source>The block size is %1. It must be a multiple of 512 bytes, up to %2: 4KiB and 1MiB are usual.</source>
        <translation>El tamaño de bloque es %1. Debe ser un múltiplo de 512 bytes, hasta %2; lo habitual es 4KiB o 1MiB.</translation>
    </message>
    <message>
        <source>The number of threads must be from 1 to %1.</source>
        <translation>El número de hilos debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The queue depth must be at least 1, and depth × threads at most %1.</source>
        <translation>La profundidad de cola debe ser al menos 1, y profundidad × hilos, como máximo %1.</translation>
    </message>
    <message>
        <source>This test would need %1 of memory for its buffers, and the limit is %2. Lower the block size, the queue depth or the threads.</source>
        <translation>Esta prueba necesitaría %1 de memoria para sus búferes, y el límite es %2. Reduzca el tamaño de bloque, la profundidad de cola o los hilos.</translation>
    </message>
    <message>
        <source>The duration must be from %1 to %2.</source>
        <translation>La duración debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>The share of reads in a mix must be more than 0 and less than 100 percent.</source>
        <translation>La proporción de lecturas en una prueba mixta debe ser mayor que 0 y menor que 100 por ciento.</translation>
    </message>
    <message>
        <source>This test writes, so it cannot be run read-only. Choose one that reads.</source>
        <translation>Esta prueba escribe, así que no puede ser de solo lectura. Elija una que lea.</translation>
    </message>
    <message>
        <source>The file size must be at least one block, %1.</source>
        <translation>El tamaño del archivo debe ser al menos de un bloque, %1.</translation>
    </message>
    <message>
        <source>The write limit is %1, and this test needs at least %2. Raise the limit.</source>
        <translation>El límite de escritura es %1, y esta prueba necesita al menos %2. Suba el límite.</translation>
    </message>
    <message>
        <source>%1 has room for a test file of %2, and this test needs %3. Choose a smaller size, or free some space.</source>
        <translation>En %1 cabe un archivo de prueba de %2, y esta prueba necesita %3. Elija un tamaño menor o libere espacio.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check its cable or its network, and try again.</source>
        <translation>%1 no responde. Revise su cable o su red e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: the mark could separate thousands or decimals. Write it without a thousands separator, or with another number of decimals.</source>
        <translation>«%1» es ambiguo: el signo podría separar miles o decimales. Escríbalo sin separador de miles o con otra cantidad de decimales.</translation>
    </message>
    <message>
        <source>“%1” is out of range. Give at least one byte and at most 1000 PB.</source>
        <translation>«%1» está fuera de rango. Indique al menos un byte y como máximo 1000 PB.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Write digits, with no sign or unit.</source>
        <translation>«%1» no es un número. Escriba dígitos, sin signo ni unidad.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write a number and a unit, such as 4KiB or 100GB.</source>
        <translation>«%1» no es un tamaño. Escriba un número y una unidad, como 4KiB o 100GB.</translation>
    </message>
    <message>
        <source>“%1” is not a speed. Write a size and /s, such as 550MB/s.</source>
        <translation>«%1» no es una velocidad. Escriba un tamaño y /s, como 550MB/s.</translation>
    </message>
    <message>
        <source>“%1” is not a duration. Write it like 90s, 30min or 2h.</source>
        <translation>«%1» no es una duración. Escríbala como 90s, 30min o 2h.</translation>
    </message>
    <message>
        <source>best pass</source>
        <translation>mejor pasada</translation>
    </message>
    <message>
        <source>across %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Estimated from the read speed</source>
        <translation>Estimado según la lectura</translation>
    </message>
    <message>
        <source>Average over %1</source>
        <translation>Promedio en %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejor: %1</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Ancho de banda</translation>
    </message>
    <message>
        <source>Load times</source>
        <translation>Tiempos de carga</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Grid of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Tamaño de bloque</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Profundidad de cola</translation>
    </message>
    <message>
        <source>Sustained write</source>
        <translation>Escritura sostenida</translation>
    </message>
    <message>
        <source>Speed during the test</source>
        <translation>Velocidad durante la prueba</translation>
    </message>
    <message>
        <source>Virtual drive %1</source>
        <translation>Unidad virtual %1</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>Unidad %1</translation>
    </message>
    <message>
        <source>Virtual drive</source>
        <translation>Unidad virtual</translation>
    </message>
    <message>
        <source>Memory card or eMMC</source>
        <translation>Tarjeta de memoria o eMMC</translation>
    </message>
    <message>
        <source>%1 SSD</source>
        <translation>SSD %1</translation>
    </message>
    <message>
        <source>Hard disk</source>
        <translation>Disco duro</translation>
    </message>
    <message>
        <source>%1 hard disk</source>
        <translation>Disco duro %1</translation>
    </message>
    <message>
        <source>Kind unknown</source>
        <translation>Tipo desconocido</translation>
    </message>
    <message>
        <source>%1 drive</source>
        <translation>Unidad %1</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1, hasta %2</translation>
    </message>
    <message>
        <source>Link unknown</source>
        <translation>Enlace desconocido</translation>
    </message>
    <message>
        <source>Size unknown</source>
        <translation>Tamaño desconocido</translation>
    </message>
    <message>
        <source>Zoned</source>
        <translation>Con zonas</translation>
    </message>
    <message>
        <source>It supports %1 but is linked at %2.</source>
        <translation>Admite %1, pero está conectada a %2.</translation>
    </message>
    <message>
        <source>The slot is holding this drive back</source>
        <translation>La ranura está limitando esta unidad</translation>
    </message>
    <message>
        <source>A slot that matches it raises the ceiling to %1.</source>
        <translation>En una ranura compatible, el límite subiría a %1.</translation>
    </message>
    <message>
        <source>The port or the cable is holding this drive back</source>
        <translation>El puerto o el cable está limitando esta unidad</translation>
    </message>
    <message>
        <source>A faster port or another cable raises the ceiling to %1.</source>
        <translation>Con un puerto más rápido u otro cable, el límite subiría a %1.</translation>
    </message>
    <message>
        <source>Not all of this drive&apos;s lanes are connected</source>
        <translation>No todos los carriles de esta unidad están conectados</translation>
    </message>
    <message>
        <source>The slot may share its lanes with another: try a different slot.</source>
        <translation>Puede que la ranura comparta sus carriles con otra: pruebe en una distinta.</translation>
    </message>
    <message>
        <source>The link is slower than this drive allows</source>
        <translation>El enlace es más lento de lo que permite esta unidad</translation>
    </message>
    <message>
        <source>It stayed so under load: check the PCIe settings in the firmware, and any adapter.</source>
        <translation>Siguió así bajo carga: revise los ajustes de PCIe del firmware y el adaptador, si lo hay.</translation>
    </message>
    <message>
        <source>An idle link may only be saving power; a test will tell.</source>
        <translation>Puede que el enlace inactivo solo esté ahorrando energía; haga una prueba para confirmarlo.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Multipath</source>
        <translation>Multirruta</translation>
    </message>
    <message>
        <source>Mapped device</source>
        <translation>Dispositivo mapeado</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Memory (RAM)</source>
        <translation>Memoria (RAM)</translation>
    </message>
    <message>
        <source>Other volumes</source>
        <translation>Otros volúmenes</translation>
    </message>
    <message>
        <source>Mounted read-only</source>
        <translation>Montado como solo lectura</translation>
    </message>
    <message>
        <source>No folder that you can write was found</source>
        <translation>No se encontró una carpeta en la que pueda escribir</translation>
    </message>
    <message>
        <source>Too full to test</source>
        <translation>Demasiado lleno para una prueba</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>No responde</translation>
    </message>
    <message>
        <source>From a recording</source>
        <translation>Procede de una instantánea</translation>
    </message>
    <message>
        <source>%1 (year unverified)</source>
        <translation>%1 (año sin verificar)</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
    <message>
        <source>Rated peak; year unverified</source>
        <translation>Pico nominal; año sin verificar</translation>
    </message>
    <message>
        <source>The often quoted ×46 most likely sets a drive of %1 against a SATA II link of %2, which gives %3.</source>
        <translation>El ×46 que suele citarse compara, con toda probabilidad, una unidad de %1 con un enlace SATA II de %2, lo que da %3.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Sequential read</source>
        <translation>Lectura secuencial</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Your drives</source>
        <translation>Sus unidades</translation>
    </message>
    <message>
        <source>No step had finished.</source>
        <translation>No había terminado ningún paso.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished step(s) kept.</source>
        <translation>
            <numerusform>Se conserva %n paso terminado.</numerusform>
            <numerusform>Se conservan %n pasos terminados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test was cancelled</source>
        <translation>Se canceló la prueba</translation>
    </message>
    <message>
        <source>Steps affected: %1.</source>
        <translation>Pasos afectados: %1.</translation>
    </message>
    <message>
        <source>Reading already uses %1 of that link.</source>
        <translation>La lectura ya usa el %1 de ese enlace.</translation>
    </message>
    <message>
        <source>This drive reads as fast as its link allows</source>
        <translation>Esta unidad lee tan rápido como permite su enlace</translation>
    </message>
    <message>
        <source>The drive reports no temperature, so heat cannot be ruled out as the cause.</source>
        <translation>La unidad no informa su temperatura, así que no puede descartarse el calor como causa.</translation>
    </message>
    <message>
        <source>Measured with threads, not io_uring</source>
        <translation>Medido con hilos, no con io_uring</translation>
    </message>
    <message>
        <source>Some steps ran with a shorter queue than planned</source>
        <translation>Algunos pasos usaron una cola más corta de lo previsto</translation>
    </message>
    <message>
        <source>Caudal queues no more than a slow drive can finish in half a second, and FAT takes new data one block at a time. The table gives the depth reached.</source>
        <translation>Caudal no encola más de lo que una unidad lenta puede terminar en medio segundo, y FAT acepta los datos nuevos de bloque en bloque. La tabla indica la profundidad alcanzada.</translation>
    </message>
    <message>
        <source>The test file was small for a hard disk</source>
        <translation>El archivo de prueba era pequeño para un disco duro</translation>
    </message>
    <message>
        <source>The disk&apos;s own RAM may have served part of the reads. Allow a file of 2 GiB or more.</source>
        <translation>La RAM del propio disco pudo atender parte de las lecturas. Permita un archivo de 2 GiB o más.</translation>
    </message>
    <message>
        <source>This drive</source>
        <translation>Esta unidad</translation>
    </message>
    <message>
        <source>No drop within %1</source>
        <translation>Sin caída en %1</translation>
    </message>
    <message>
        <source>Writing drops from %1 to %2 after %3</source>
        <translation>La escritura cae de %1 a %2 tras %3</translation>
    </message>
    <message>
        <source>MB/s; the bars are on a log scale</source>
        <translation>MB/s; las barras están en escala logarítmica</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Mix, %1 reads</source>
        <translation>Mixta, %1 de lectura</translation>
    </message>
    <message>
        <source>Best pass</source>
        <translation>Mejor pasada</translation>
    </message>
    <message>
        <source>During heavy writes</source>
        <translation>Con escritura intensa</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Latency, log scale</source>
        <translation>Latencia, escala logarítmica</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Percentil</translation>
    </message>
    <message>
        <source>Writing the test file</source>
        <translation>Escribiendo el archivo de prueba</translation>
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
        <translation>Terminando las escrituras</translation>
    </message>
    <message>
        <source>Waiting for the drive</source>
        <translation>Esperando a la unidad</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>Caudal is finding the drive behind this folder.</source>
        <translation>Caudal está buscando la unidad en la que está esta carpeta.</translation>
    </message>
    <message>
        <source>Reads need real data, and more of it than the drive&apos;s own RAM can hold.</source>
        <translation>Las lecturas necesitan datos reales, y más de los que caben en la RAM de la unidad.</translation>
    </message>
    <message>
        <source>A write counts only once it is safely on the drive.</source>
        <translation>Una escritura solo cuenta cuando los datos quedan guardados en la unidad.</translation>
    </message>
    <message>
        <source>The drive has not answered for a while. The test ends by itself if this goes on.</source>
        <translation>La unidad lleva un rato sin responder. Si sigue así, la prueba terminará sola.</translation>
    </message>
    <message>
        <source>The requests already sent have to come back first.</source>
        <translation>Primero tienen que terminar las solicitudes ya enviadas.</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>Faltan aprox. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Advertencias: %1.</translation>
    </message>
    <message>
        <source>Some of these figures are not the drive&apos;s own</source>
        <translation>Algunas de estas cifras no son de la unidad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Cache full at %1, then %2</source>
        <translation>Caché llena a los %1; luego, %2</translation>
    </message>
    <message>
        <source>Too hot at %1, then %2</source>
        <translation>Demasiado calor a los %1; luego, %2</translation>
    </message>
    <message>
        <source>Another drop at %1, then %2</source>
        <translation>Otra caída a los %1; luego, %2</translation>
    </message>
    <message>
        <source>Write speed</source>
        <translation>Velocidad de escritura</translation>
    </message>
    <message>
        <source>Temperature (right axis)</source>
        <translation>Temperatura (eje derecho)</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Escrito</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>The write did not finish</source>
        <translation>La escritura no terminó</translation>
    </message>
    <message>
        <source>One long write of fresh data</source>
        <translation>Una sola escritura larga de datos nuevos</translation>
    </message>
    <message>
        <source>GB written</source>
        <translation>GB escritos</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 en promedio</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Link ceiling</source>
        <translation>Límite del enlace</translation>
    </message>
    <message>
        <source>%1 loads %2 in %3</source>
        <translation>%1 carga %2 en %3</translation>
    </message>
    <message>
        <source>Time to load %1</source>
        <translation>Tiempo de carga de %1</translation>
    </message>
    <message>
        <source>Load time</source>
        <translation>Tiempo de carga</translation>
    </message>
    <message>
        <source>Reading was still gaining speed at the largest block</source>
        <translation>La lectura seguía acelerando con el bloque más grande</translation>
    </message>
    <message>
        <source>Reading nears full speed from blocks of %1</source>
        <translation>La lectura se acerca a su máximo desde bloques de %1</translation>
    </message>
    <message>
        <source>Sequential speed against block size, at queue depth %1</source>
        <translation>Velocidad secuencial según el tamaño de bloque, con profundidad de cola %1</translation>
    </message>
    <message>
        <source>Mean latency (right axis)</source>
        <translation>Latencia media (eje derecho)</translation>
    </message>
    <message>
        <source>Random reads of %1 across %2</source>
        <translation>Lecturas aleatorias de %1 repartidas en %2</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Quick test</source>
        <translation>Prueba rápida</translation>
    </message>
    <message>
        <source>Standard test</source>
        <translation>Prueba estándar</translation>
    </message>
    <message>
        <source>Latency test</source>
        <translation>Prueba de latencia</translation>
    </message>
    <message>
        <source>Custom test</source>
        <translation>Prueba personalizada</translation>
    </message>
    <message>
        <source>How fast is this drive?</source>
        <translation>¿Qué velocidad tiene esta unidad?</translation>
    </message>
    <message>
        <source>How does it compare with reviews?</source>
        <translation>¿Cómo queda frente a las reseñas?</translation>
    </message>
    <message>
        <source>What does it take to reach full speed?</source>
        <translation>¿Qué necesita para rendir al máximo?</translation>
    </message>
    <message>
        <source>Does it ever keep me waiting?</source>
        <translation>¿Tiene pausas ocasionales?</translation>
    </message>
    <message>
        <source>Does it slow down in a long copy?</source>
        <translation>¿Pierde velocidad en una copia larga?</translation>
    </message>
    <message>
        <source>Sequential write</source>
        <translation>Escritura secuencial</translation>
    </message>
    <message>
        <source>Sequential mix</source>
        <translation>Mixta secuencial</translation>
    </message>
    <message>
        <source>Random read</source>
        <translation>Lectura aleatoria</translation>
    </message>
    <message>
        <source>Random write</source>
        <translation>Escritura aleatoria</translation>
    </message>
    <message>
        <source>Random mix</source>
        <translation>Mixta aleatoria</translation>
    </message>
    <message>
        <source>Many drives write quickly until a cache fills, and far more slowly afterwards.</source>
        <translation>Muchas unidades escriben rápido hasta que se llena una caché, y mucho más despacio después.</translation>
    </message>
    <message>
        <source>Larger blocks spread the cost of each request over more data.</source>
        <translation>Los bloques más grandes reparten el costo de cada solicitud entre más datos.</translation>
    </message>
    <message>
        <source>More requests at once keep more of the drive busy, and each one waits longer.</source>
        <translation>Más solicitudes a la vez aprovechan mejor la unidad, y cada una espera más.</translation>
    </message>
    <message>
        <source>This sets how long a dataset, a model or a video takes to load.</source>
        <translation>De esto depende cuánto tarda en cargar un dataset, un modelo o un video.</translation>
    </message>
    <message>
        <source>This sets how long a large copy, a backup or a checkpoint takes.</source>
        <translation>De esto depende cuánto tarda una copia grande, un respaldo o un checkpoint.</translation>
    </message>
    <message>
        <source>short burst</source>
        <translation>ráfaga corta</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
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
        <translation>Completa</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>No superada</translation>
    </message>
    <message>
        <source>Unnamed run</source>
        <translation>Resultado sin nombre</translation>
    </message>
    <message>
        <source>%1, %2, nothing written</source>
        <translation>%1, %2, sin escribir nada</translation>
    </message>
    <message>
        <source>%1, %2, %3 written</source>
        <translation>%1, %2, %3 escritos</translation>
    </message>
    <message>
        <source>from a cache</source>
        <translation>de una caché</translation>
    </message>
    <message>
        <source>RAM, not a drive</source>
        <translation>RAM, no una unidad</translation>
    </message>
    <message>
        <source>no direct I/O</source>
        <translation>sin E/S directa</translation>
    </message>
    <message>
        <source>faster than the link</source>
        <translation>más rápido que el enlace</translation>
    </message>
    <message>
        <source>limited by the CPU</source>
        <translation>limitado por la CPU</translation>
    </message>
    <message>
        <source>drive was busy</source>
        <translation>unidad ocupada</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>inestable</translation>
    </message>
    <message>
        <source>drive was hot</source>
        <translation>unidad caliente</translation>
    </message>
    <message>
        <source>virtual</source>
        <translation>virtual</translation>
    </message>
    <message>
        <source>These reads did not come from the drive</source>
        <translation>Estas lecturas no vinieron de la unidad</translation>
    </message>
    <message>
        <source>The drive&apos;s own counters show that it delivered less than was read, so a cache in RAM did. The figure is kept out of load times and verdicts. Test a volume with another file system on the same drive, such as ext4 or XFS.</source>
        <translation>Los contadores de la unidad muestran que entregó menos de lo que se leyó, así que el resto vino de una caché en RAM. La cifra queda fuera de los tiempos de carga y de los veredictos. Pruebe un volumen de la misma unidad con otro sistema de archivos, como ext4 o XFS.</translation>
    </message>
    <message>
        <source>This folder is in RAM, not on a drive</source>
        <translation>Esta carpeta está en la RAM, no en una unidad</translation>
    </message>
    <message>
        <source>The figures show the speed of memory, and are kept out of load times and verdicts. Choose a folder on a drive.</source>
        <translation>Las cifras muestran la velocidad de la memoria, y quedan fuera de los tiempos de carga y de los veredictos. Elija una carpeta de una unidad.</translation>
    </message>
    <message>
        <source>This file system has no direct I/O</source>
        <translation>Este sistema de archivos no tiene E/S directa</translation>
    </message>
    <message>
        <source>The test went through the system&apos;s cache, which was emptied before each read and flushed after each write. For figures that compare with other tools, test a volume with ext4 or XFS.</source>
        <translation>La prueba pasó por la caché del sistema, que se vació antes de cada lectura y se volcó tras cada escritura. Para obtener cifras comparables con otras herramientas, pruebe un volumen con ext4 o XFS.</translation>
    </message>
    <message>
        <source>This is faster than the drive&apos;s link can carry</source>
        <translation>Esto es más de lo que puede transmitir el enlace de la unidad</translation>
    </message>
    <message>
        <source>A cache or compression on the way must have helped, so the figure is kept out of load times and verdicts. Test again with a larger file, or on a plain partition.</source>
        <translation>Seguramente intervino una caché o la compresión, así que la cifra queda fuera de los tiempos de carga y de los veredictos. Repita con un archivo más grande o en una partición simple.</translation>
    </message>
    <message>
        <source>The processor was the limit</source>
        <translation>El límite fue el procesador</translation>
    </message>
    <message>
        <source>The drive may be faster than shown. Close other programs, or test with more threads or larger blocks.</source>
        <translation>La unidad puede ser más rápida de lo que se muestra. Cierre otros programas o pruebe con más hilos o bloques más grandes.</translation>
    </message>
    <message>
        <source>Something else was using the drive</source>
        <translation>Otro programa estaba usando la unidad</translation>
    </message>
    <message>
        <source>Other reads or writes took part of its time, so it may be faster than shown. Let copies, updates and backups finish, and test again.</source>
        <translation>Otras lecturas o escrituras ocuparon parte de su tiempo, así que puede ser más rápida de lo que se muestra. Deje terminar copias, actualizaciones y respaldos, y repita la prueba.</translation>
    </message>
    <message>
        <source>The speed did not settle</source>
        <translation>La velocidad no se estabilizó</translation>
    </message>
    <message>
        <source>The drive was hot enough to slow itself down</source>
        <translation>La unidad se calentó tanto que redujo su velocidad</translation>
    </message>
    <message>
        <source>Let it cool and test again. A heat sink or more airflow will keep it fast for longer.</source>
        <translation>Déjela enfriar y repita la prueba. Un disipador o más ventilación la mantendrán rápida más tiempo.</translation>
    </message>
    <message>
        <source>This is a virtual or network drive</source>
        <translation>Esta es una unidad virtual o de red</translation>
    </message>
    <message>
        <source>The figures hold for this machine, but the host&apos;s cache and its other users shape them. To measure the hardware itself, run Caudal on the host.</source>
        <translation>Las cifras valen para este equipo, pero dependen de la caché del anfitrión y de sus otros usuarios. Para medir el hardware en sí, ejecute Caudal en el anfitrión.</translation>
    </message>
    <message>
        <source>The drive reported an error</source>
        <translation>La unidad notificó un error</translation>
    </message>
    <message>
        <source>The system said: %1. Back up what matters on this drive, then check its cable and its health.</source>
        <translation>Mensaje del sistema: %1. Respalde lo importante de esta unidad y luego revise su cable y su estado.</translation>
    </message>
    <message>
        <source>The volume ran out of space</source>
        <translation>El volumen se quedó sin espacio</translation>
    </message>
    <message>
        <source>Another program filled it, or a quota was reached. The test file is gone. Free some space, or lower the write limit.</source>
        <translation>Otro programa lo llenó o se alcanzó una cuota. El archivo de prueba ya no está. Libere espacio o baje el límite de escritura.</translation>
    </message>
    <message>
        <source>The drive disappeared during the test</source>
        <translation>La unidad desapareció durante la prueba</translation>
    </message>
    <message>
        <source>Check its cable and its power, mount it again and repeat the test.</source>
        <translation>Revise su cable y su alimentación, móntela de nuevo y repita la prueba.</translation>
    </message>
    <message>
        <source>The drive stopped answering</source>
        <translation>La unidad dejó de responder</translation>
    </message>
    <message>
        <source>Caudal gave up waiting for it. Check its cable, its power or its network before testing again.</source>
        <translation>Caudal dejó de esperarla. Revise su cable, su alimentación o su red antes de repetir la prueba.</translation>
    </message>
    <message>
        <source>The system had too little memory or too few threads for this test</source>
        <translation>Al sistema le faltaron memoria o hilos para esta prueba</translation>
    </message>
    <message>
        <source>Lower the block size, the queue depth or the threads.</source>
        <translation>Reduzca el tamaño de bloque, la profundidad de cola o los hilos.</translation>
    </message>
    <message>
        <source>The drive refused this block size</source>
        <translation>La unidad rechazó este tamaño de bloque</translation>
    </message>
    <message>
        <source>Choose a block size that is a multiple of 4 KiB.</source>
        <translation>Elija un tamaño de bloque que sea múltiplo de 4 KiB.</translation>
    </message>
    <message>
        <source>CSV for scripts</source>
        <translation>CSV para scripts</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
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
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Centímetros</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamaño del archivo</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>%1 free of %2</source>
        <translation>%1 libres de %2</translation>
    </message>
    <message>
        <source>Test a folder…</source>
        <translation>Probar una carpeta…</translation>
    </message>
    <message>
        <source>Choose a folder to test</source>
        <translation>Elija la carpeta que desea probar</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>No drives are visible</source>
        <translation>No hay unidades visibles</translation>
    </message>
    <message>
        <source>A container often hides them. You can still test any folder.</source>
        <translation>Un contenedor suele ocultarlas. Aun así puede probar cualquier carpeta.</translation>
    </message>
    <message>
        <source>Nothing on this drive is mounted. Mount one of its volumes to test it.</source>
        <translation>No hay nada montado de esta unidad. Monte uno de sus volúmenes para probarla.</translation>
    </message>
    <message>
        <source>Tests use the folder %1</source>
        <translation>Las pruebas usan la carpeta %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>No se pudo leer %n archivo</numerusform>
            <numerusform>No se pudieron leer %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Other folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
    <message>
        <source>Choose a large file to read</source>
        <translation>Elija un archivo grande para leerlo</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 libres</translation>
    </message>
    <message>
        <source>Test a drive</source>
        <translation>Probar una unidad</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>Chart: %1…</source>
        <translation>Gráfico: %1…</translation>
    </message>
    <message>
        <source>Back to the running test</source>
        <translation>Volver a la prueba en curso</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Probar de nuevo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1 written, of at most %2</source>
        <translation>%1 escritos, de un máximo de %2</translation>
    </message>
    <message>
        <source>Start test</source>
        <translation>Iniciar prueba</translation>
    </message>
    <message>
        <source>The test could not start</source>
        <translation>No se pudo iniciar la prueba</translation>
    </message>
    <message>
        <source>What do you want to know?</source>
        <translation>¿Qué quiere saber?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Export chart…</source>
        <translation>Exportar gráfico…</translation>
    </message>
    <message>
        <source>Dataset size</source>
        <translation>Tamaño del dataset</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>No existe la opción «%1».</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>«%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>Name a chart: %1.</source>
        <translation>Indique un gráfico: %1.</translation>
    </message>
    <message>
        <source>No run has the tests for the chart “%1”. Run the profile that it belongs to, and give that run&apos;s file.</source>
        <translation>Ningún resultado tiene las pruebas del gráfico «%1». Ejecute el perfil al que pertenece e indique el archivo de ese resultado.</translation>
    </message>
    <message>
        <source>Give -o a file name that ends in one of these: %1.</source>
        <translation>Indique en -o un nombre de archivo con una de estas extensiones: %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export a chart as PNG, SVG, PDF or CSV</source>
        <translation>Exporta un gráfico como PNG, SVG, PDF o CSV</translation>
    </message>
    <message>
        <source>The file to write; its extension sets the format</source>
        <translation>El archivo de salida; su extensión determina el formato</translation>
    </message>
    <message>
        <source>Draw the bandwidth on a linear scale</source>
        <translation>Dibuja el ancho de banda en escala lineal</translation>
    </message>
    <message>
        <source>The width in pixels (default 1800)</source>
        <translation>El ancho en píxeles (por defecto, 1800)</translation>
    </message>
    <message>
        <source>The height in pixels (default: to fit)</source>
        <translation>El alto en píxeles (por defecto, automático)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Folder to test</source>
        <translation>Carpeta de prueba</translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>No se esperaba «%1» aquí.</translation>
    </message>
    <message>
        <source>List the drives and their volumes</source>
        <translation>Muestra las unidades y sus volúmenes</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Print one JSON document, the same in every language</source>
        <translation>Imprime un documento JSON, igual en todos los idiomas</translation>
    </message>
    <message>
        <source>The language (default: the system&apos;s)</source>
        <translation>El idioma (por defecto, el del sistema)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Muestra la versión</translation>
    </message>
    <message>
        <source>Caudal tests your drives and explains what the results mean.</source>
        <translation>Caudal prueba sus unidades y explica qué significan los resultados.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>Abre la ventana</translation>
    </message>
    <message>
        <source>Each command has its own help: caudal test --help.</source>
        <translation>Cada comando tiene su propia ayuda: caudal test --help.</translation>
    </message>
    <message>
        <source>Show how long a dataset takes to load</source>
        <translation>Muestra cuánto tarda en cargar un dataset</translation>
    </message>
    <message>
        <source>Name one folder to test, such as your home folder.</source>
        <translation>Indique una carpeta para probar, como su carpeta personal.</translation>
    </message>
    <message>
        <source>Give either a profile with --profile, or a custom test with --pattern.</source>
        <translation>Indique un perfil con --profile o bien una prueba personalizada con --pattern.</translation>
    </message>
    <message>
        <source>Read an existing file, given in place of DIR, and write nothing</source>
        <translation>Lee un archivo existente, indicado en lugar de DIR, y no escribe nada</translation>
    </message>
    <message>
        <source>A custom test: %1</source>
        <translation>Una prueba personalizada: %1</translation>
    </message>
    <message>
        <source>The size of each request</source>
        <translation>El tamaño de cada solicitud</translation>
    </message>
    <message>
        <source>Requests in flight for each thread (default 1)</source>
        <translation>Solicitudes en curso por cada hilo (por defecto, 1)</translation>
    </message>
    <message>
        <source>Threads (default 1)</source>
        <translation>Hilos (por defecto, 1)</translation>
    </message>
    <message>
        <source>How long a custom test runs (default 5)</source>
        <translation>Cuánto dura una prueba personalizada (por defecto, 5)</translation>
    </message>
    <message>
        <source>The percentage of reads in a mix (default 70)</source>
        <translation>El porcentaje de lecturas en una prueba mixta (por defecto, 70)</translation>
    </message>
    <message>
        <source>The size of the test file</source>
        <translation>El tamaño del archivo de prueba</translation>
    </message>
    <message>
        <source>A name for the run</source>
        <translation>Un nombre para el resultado</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>«%1» no es un comando ni un archivo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one: see caudal --help.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana. Los comandos funcionan sin ella: consulte caudal --help.</translation>
    </message>
    <message>
        <source>For help: %1</source>
        <translation>Para ver la ayuda: %1</translation>
    </message>
    <message>
        <source>the row at line %1 is cut short or has been changed</source>
        <translation>la fila de la línea %1 está cortada o fue modificada</translation>
    </message>
    <message>
        <source>“%1” is the host %2.</source>
        <translation>«%1» corresponde al equipo %2.</translation>
    </message>
    <message>
        <source>it holds more than %1 runs or tests</source>
        <translation>contiene más de %1 resultados o pruebas</translation>
    </message>
    <message>
        <source>There is no %1. List the catalogue with: caudal catalogue</source>
        <translation>No existe %1. Vea el catálogo con: caudal catalogue</translation>
    </message>
    <message>
        <source>The speeds are the highest of its family, and may be lower at this capacity.</source>
        <translation>Las velocidades son las más altas de su familia y pueden ser menores con esta capacidad.</translation>
    </message>
    <message>
        <source>Its speeds add up two sets of heads, so it is not a typical hard disk.</source>
        <translation>Sus velocidades suman dos juegos de cabezales, así que no es un disco duro típico.</translation>
    </message>
    <message>
        <source>“%1” is not a price. Write an amount and a currency, such as 189 EUR.</source>
        <translation>«%1» no es un precio. Escriba un monto y una moneda, como 189 EUR.</translation>
    </message>
    <message>
        <source>Enterprise SSD</source>
        <translation>SSD empresarial</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacidad</translation>
    </message>
    <message>
        <source>Random read, IOPS</source>
        <translation>Lectura aleatoria, IOPS</translation>
    </message>
    <message>
        <source>Random write, IOPS</source>
        <translation>Escritura aleatoria, IOPS</translation>
    </message>
    <message>
        <source>Write cache</source>
        <translation>Caché de escritura</translation>
    </message>
    <message>
        <source>Endurance (TBW)</source>
        <translation>Durabilidad (TBW)</translation>
    </message>
    <message>
        <source>Power-loss protection</source>
        <translation>Protección ante cortes de energía</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Form factor</source>
        <translation>Formato físico</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>Fracción del pico</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>%1; shorter is better</source>
        <translation>%1; menos es mejor</translation>
    </message>
    <message>
        <source>%1; longer is better</source>
        <translation>%1; más es mejor</translation>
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
        <translation>Precio</translation>
    </message>
    <message>
        <source>Price per TB</source>
        <translation>Precio por TB</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>%1: no measurable difference between %2 and %3</source>
        <translation>%1: sin diferencia medible entre %2 y %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3 faster than %4</source>
        <translation>%1: %2 es un %3 más rápida que %4</translation>
    </message>
    <message>
        <source>The prices are in different currencies</source>
        <translation>Los precios están en monedas distintas</translation>
    </message>
    <message>
        <source>The slowest is %1, at %2.</source>
        <translation>La unidad más lenta es %1, con %2.</translation>
    </message>
    <message>
        <source>Read, datasheet</source>
        <translation>Lectura, ficha técnica</translation>
    </message>
    <message>
        <source>Read, delivered</source>
        <translation>Lectura, real</translation>
    </message>
    <message>
        <source>Reading delivers %1 of the datasheet&apos;s peak</source>
        <translation>La lectura rinde el %1 del pico de la ficha técnica</translation>
    </message>
    <message>
        <source>Reading uses %1 of the link</source>
        <translation>La lectura usa el %1 del enlace</translation>
    </message>
    <message>
        <source>Write, datasheet</source>
        <translation>Escritura, ficha técnica</translation>
    </message>
    <message>
        <source>Write, burst</source>
        <translation>Escritura, ráfaga</translation>
    </message>
    <message>
        <source>Write after the cache, published</source>
        <translation>Escritura tras la caché, publicada</translation>
    </message>
    <message>
        <source>Write, sustained</source>
        <translation>Escritura, sostenida</translation>
    </message>
    <message>
        <source>Write over %1, no drop</source>
        <translation>Escritura de %1, sin caída</translation>
    </message>
    <message>
        <source>A long write delivers %1 of the datasheet&apos;s peak</source>
        <translation>Una escritura larga rinde el %1 del pico de la ficha técnica</translation>
    </message>
    <message>
        <source>A long write delivers %1 of the burst</source>
        <translation>Una escritura larga rinde el %1 de la ráfaga</translation>
    </message>
    <message>
        <source>MB/s; percentages are of the datasheet of the %1</source>
        <translation>MB/s; los porcentajes son de la ficha técnica de %1</translation>
    </message>
    <message>
        <source>MB/s; with no datasheet chosen, percentages are of the link&apos;s ceiling</source>
        <translation>MB/s; sin ficha técnica elegida, los porcentajes son del límite del enlace</translation>
    </message>
    <message>
        <source>The latest run reads at %1 of the first one&apos;s speed</source>
        <translation>El último resultado da el %1 de la velocidad de lectura del primero</translation>
    </message>
    <message>
        <source>Large files, in every run of this drive</source>
        <translation>Archivos grandes, en cada resultado de esta unidad</translation>
    </message>
    <message>
        <source>These are rated peaks, not measurements</source>
        <translation>Son picos nominales, no mediciones</translation>
    </message>
    <message>
        <source>A maker quotes the best case: an empty, cool drive on the fastest link, with a deep queue.</source>
        <translation>El fabricante cita el mejor caso: una unidad vacía y fría, en el enlace más rápido y con una cola profunda.</translation>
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
        <translation>Las cifras importadas provienen del informe de otro programa y no se pudieron cotejar con los contadores de la unidad. CrystalDiskMark da su mejor pasada; KDiskMark y fio dan una media.</translation>
    </message>
    <message numerus="yes">
        <source>Comparison of %n drive(s)</source>
        <translation>
            <numerusform>Comparación de %n unidad</numerusform>
            <numerusform>Comparación de %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Imported from %1</source>
        <translation>Importado de %1</translation>
    </message>
    <message>
        <source>Typed in from a datasheet</source>
        <translation>Copiado de una ficha técnica</translation>
    </message>
    <message>
        <source>undercounted</source>
        <translation>subestimado</translation>
    </message>
    <message>
        <source>may be from RAM</source>
        <translation>quizá desde la RAM</translation>
    </message>
    <message>
        <source>KDiskMark counted only part of the work</source>
        <translation>KDiskMark contó solo una parte del trabajo</translation>
    </message>
    <message>
        <source>Versions 1.6 to 3.2 drop every other thread, and a mix row is not a total, so these rows are about half the truth. They are kept out of verdicts. Test the drive with Caudal instead.</source>
        <translation>Las versiones 1.6 a 3.2 omiten uno de cada dos hilos, y una fila mixta no es un total, así que estas filas dan cerca de la mitad del valor real. Quedan fuera de los veredictos. Pruebe la unidad con Caudal.</translation>
    </message>
    <message>
        <source>KDiskMark&apos;s mix rows are not totals</source>
        <translation>Las filas mixtas de KDiskMark no son totales</translation>
    </message>
    <message>
        <source>It reports a weighted mean of the read and write speeds, which is lower than their sum.</source>
        <translation>Da una media ponderada de las velocidades de lectura y escritura, que es menor que su suma.</translation>
    </message>
    <message>
        <source>This report was made with all-zero data</source>
        <translation>Este informe se hizo con datos compuestos solo de ceros</translation>
    </message>
    <message>
        <source>A drive or a file system that compresses data looks faster than it is with real files. Repeat the test with random data.</source>
        <translation>Una unidad o un sistema de archivos que comprime parece más rápido de lo que es con archivos reales. Repita la prueba con datos aleatorios.</translation>
    </message>
    <message>
        <source>This report does not state all of its settings</source>
        <translation>Este informe no indica todos sus parámetros</translation>
    </message>
    <message>
        <source>A job in this report ended with an error</source>
        <translation>Un trabajo de este informe terminó con un error</translation>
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
        <translation>Seleccione al menos una fila.</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to select several.</source>
        <translation>Mantenga presionada la tecla Ctrl o Mayús para seleccionar varios.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>A drive from its datasheet</source>
        <translation>Una unidad según su ficha técnica</translation>
    </message>
    <message>
        <source>A name and a read speed are needed.</source>
        <translation>Hacen falta un nombre y una velocidad de lectura.</translation>
    </message>
    <message>
        <source>Name and notes</source>
        <translation>Nombre y notas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A run needs a name.</source>
        <translation>Un resultado necesita un nombre.</translation>
    </message>
    <message>
        <source>Notes can hold up to %1 characters.</source>
        <translation>Las notas admiten hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>Nothing new to import</source>
        <translation>Nada nuevo que importar</translation>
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
        <translation>Añadir unidad</translation>
    </message>
    <message>
        <source>From the catalogue…</source>
        <translation>Del catálogo…</translation>
    </message>
    <message>
        <source>From a datasheet…</source>
        <translation>De una ficha técnica…</translation>
    </message>
    <message>
        <source>From a report on the clipboard</source>
        <translation>De un informe en el portapapeles</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>button</comment>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Choose results to import</source>
        <translation>Elija los resultados que desea importar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Name and notes…</source>
        <translation>Nombre y notas…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Copy as text, for a forum</source>
        <translation>Copiar como texto, para un foro</translation>
    </message>
    <message>
        <source>Price of %1</source>
        <translation>Precio de %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>“%1” is too large.</source>
        <translation>«%1» es demasiado grande.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Name at least one result file.</source>
        <translation>Indique al menos un archivo de resultados.</translation>
    </message>
    <message>
        <source>Name two or more different results to compare.</source>
        <translation>Indique dos o más resultados distintos para comparar.</translation>
    </message>
    <message>
        <source>Name a file to import, or - for standard input.</source>
        <translation>Indique el archivo que desea importar, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>The time between checkpoints must be from one second to one year.</source>
        <translation>El tiempo entre checkpoints debe ser de un segundo a un año.</translation>
    </message>
    <message>
        <source>Keep at least one checkpoint, and less than 1000 PB of them.</source>
        <translation>Conserve al menos un checkpoint, y menos de 1000 PB en total.</translation>
    </message>
    <message>
        <source>The years of service must be more than 0 and at most 100.</source>
        <translation>La vida útil debe ser mayor que 0 y de 100 años como máximo.</translation>
    </message>
    <message>
        <source>The number of GPUs must be from 1 to %1.</source>
        <translation>El número de GPU debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>There are no figures for %1 on %2. Give your own sample size and samples per second, or choose one of these: %3.</source>
        <translation>No hay cifras para %1 en %2. Indique su propio tamaño de muestra y las muestras por segundo, o elija una de estas opciones: %3.</translation>
    </message>
    <message>
        <source>A sample can be up to %1, at %2 to %3 samples per second.</source>
        <translation>Una muestra puede ocupar hasta %1, a un ritmo de %2 a %3 muestras por segundo.</translation>
    </message>
    <message>
        <source>This test has no equivalent fio job. Choose another profile.</source>
        <translation>Esta prueba no tiene un trabajo de fio equivalente. Elija otro perfil.</translation>
    </message>
    <message>
        <source>%1 holds no file with data that you can read. Choose the folder of a dataset.</source>
        <translation>%1 no contiene ningún archivo con datos que usted pueda leer. Elija la carpeta de un dataset.</translation>
    </message>
    <message>
        <source>This test has no file size of its own. Set its write limit instead.</source>
        <translation>Esta prueba no tiene un tamaño de archivo propio. Fije su límite de escritura.</translation>
    </message>
    <message>
        <source>A checkpoint must be at least %1.</source>
        <translation>Un checkpoint debe ocupar al menos %1.</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Archivos: %1</translation>
    </message>
    <message>
        <source>File sizes</source>
        <translation>Tamaños de archivo</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>Uso de la GPU</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Files, and the data in them, in the sample</source>
        <translation>Archivos de la muestra y los datos que contienen</translation>
    </message>
    <message>
        <source>Files, and the data in them</source>
        <translation>Archivos y los datos que contienen</translation>
    </message>
    <message>
        <source>%1 files/s</source>
        <translation>%1 archivos/s</translation>
    </message>
    <message>
        <source>Small images load at %1 of the speed of large shards</source>
        <translation>Las imágenes pequeñas se cargan al %1 de la velocidad de los shards grandes</translation>
    </message>
    <message>
        <source>The GPUs wait for the drive %1 of the time</source>
        <translation>Las GPU esperan a la unidad el %1 del tiempo</translation>
    </message>
    <message>
        <source>The first steps of %1, modelled on MLPerf Storage</source>
        <translation>Los primeros pasos de %1, con base en MLPerf Storage</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Estimated from a sample of %1</source>
        <translation>Estimado según una muestra de %1</translation>
    </message>
    <message>
        <source>At least; estimated from earlier tests</source>
        <translation>Como mínimo; estimado según pruebas anteriores</translation>
    </message>
    <message>
        <source>Estimated from earlier tests</source>
        <translation>Estimado según pruebas anteriores</translation>
    </message>
    <message>
        <source>From RAM, as far as it fits</source>
        <translation>Desde la RAM, hasta donde quepa</translation>
    </message>
    <message>
        <source>Estimated from the first %1</source>
        <translation>Estimado según los primeros %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>No se pudo leer %n archivo o carpeta</numerusform>
            <numerusform>No se pudieron leer %n archivos o carpetas</numerusform>
        </translation>
    </message>
    <message>
        <source>They were skipped, so a full load would take longer. Check their permissions.</source>
        <translation>Se omitieron, así que una carga completa tardaría más. Revise sus permisos.</translation>
    </message>
    <message>
        <source>The files were dropped from RAM first. Listing them took %1, which is counted; their names and sizes may still have been in RAM, so a load after a restart can take longer.</source>
        <translation>Antes se sacaron los archivos de la RAM. Listarlos tomó %1, tiempo que se incluye; sus nombres y tamaños quizá seguían en la RAM, así que una carga tras reiniciar puede tardar más.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s), special file(s) or other mount(s) left alone.</source>
        <translation>
            <numerusform>Se omitió %n enlace, archivo especial u otro montaje.</numerusform>
            <numerusform>Se omitieron %n enlaces, archivos especiales u otros montajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2 × %3</source>
        <translation>%1 en %2 × %3</translation>
    </message>
    <message>
        <source>%1 × your GPU, at %2 samples/s of %3</source>
        <translation>%1 × su GPU, a %2 muestras/s de %3</translation>
    </message>
    <message>
        <source>Estimated from %1</source>
        <translation>Estimado a partir de %1</translation>
    </message>
    <message>
        <source>The threshold is %1. This test is modelled on MLPerf Storage and is not an MLPerf result: it reads batches from one scratch file, and leaves out opening files and decoding them.</source>
        <translation>El umbral es del %1. Esta prueba sigue el modelo de MLPerf Storage y no es un resultado de MLPerf: lee lotes de un solo archivo temporal y omite la apertura y la decodificación de archivos.</translation>
    </message>
    <message>
        <source>The last ten seconds</source>
        <translation>Los últimos diez segundos</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Aún es pronto para saberlo</translation>
    </message>
    <message>
        <source>The GPU is idle</source>
        <translation>La GPU está inactiva</translation>
    </message>
    <message>
        <source>Start your job, and leave the monitor running.</source>
        <translation>Inicie su tarea y deje el monitor en marcha.</translation>
    </message>
    <message>
        <source>The GPU stays busy</source>
        <translation>La GPU se mantiene ocupada</translation>
    </message>
    <message>
        <source>Storage is not holding this job back.</source>
        <translation>El almacenamiento no está frenando esta tarea.</translation>
    </message>
    <message>
        <source>A faster drive, or larger files, should help.</source>
        <translation>Una unidad más rápida, o archivos más grandes, deberían ayudar.</translation>
    </message>
    <message>
        <source>No GPU was found</source>
        <translation>No se encontró ninguna GPU</translation>
    </message>
    <message>
        <source>GPUDirect Storage&apos;s driver, nvidia-fs, is loaded.</source>
        <translation>El controlador de GPUDirect Storage, nvidia-fs, está cargado.</translation>
    </message>
    <message>
        <source>GPUDirect Storage&apos;s driver, nvidia-fs, is not loaded.</source>
        <translation>El controlador de GPUDirect Storage, nvidia-fs, no está cargado.</translation>
    </message>
    <message>
        <source>I/O pressure</source>
        <translation>Presión de E/S</translation>
    </message>
    <message>
        <source>Measured from the kernel&apos;s counters, for all programs together.</source>
        <translation>Medido con los contadores del kernel, para todos los programas juntos.</translation>
    </message>
    <message>
        <source>All drives</source>
        <translation>Todas las unidades</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>se desconoce</translation>
    </message>
    <message>
        <source>Hot: checkpoints</source>
        <translation>Caliente: checkpoints</translation>
    </message>
    <message>
        <source>Warm: dataset</source>
        <translation>Templado: dataset</translation>
    </message>
    <message>
        <source>Cold: archive</source>
        <translation>Frío: archivo histórico</translation>
    </message>
    <message>
        <source>no power-loss protection</source>
        <translation>sin protección ante cortes de energía</translation>
    </message>
    <message>
        <source>power-loss protection unknown</source>
        <translation>protección ante cortes de energía desconocida</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tiempo inactivo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>A checkpoint of %1 every %2</source>
        <translation>Un checkpoint de %1 cada %2</translation>
    </message>
    <message>
        <source>DWPD needed</source>
        <translation>DWPD necesario</translation>
    </message>
    <message>
        <source>GPU-hours lost waiting</source>
        <translation>Horas de GPU perdidas en espera</translation>
    </message>
    <message>
        <source>Hot, warm and cold</source>
        <translation>Caliente, templado y frío</translation>
    </message>
    <message>
        <source>no drive qualifies</source>
        <translation>ninguna unidad cumple</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) qualify</source>
        <translation>
            <numerusform>%n unidad cumple</numerusform>
            <numerusform>%n unidades cumplen</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Carga de trabajo</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Checkpoints conservados</translation>
    </message>
    <message>
        <source>Years of service</source>
        <translation>Años de servicio</translation>
    </message>
    <message>
        <source>%1 does not pay for itself on this job</source>
        <translation>%1 no se amortiza con esta tarea</translation>
    </message>
    <message>
        <source>It costs %1 more than %2, and the epochs get no shorter.</source>
        <translation>Cuesta %1 más que %2, y las épocas no se acortan.</translation>
    </message>
    <message>
        <source>It costs %1 more than %2, and saves %3 in each epoch.</source>
        <translation>Cuesta %1 más que %2 y ahorra %3 en cada época.</translation>
    </message>
    <message>
        <source>%1 pays for itself within %2 of training</source>
        <translation>%1 se amortiza en %2 de entrenamiento</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 años</translation>
    </message>
    <message>
        <source>It has no power-loss protection.</source>
        <translation>No tiene protección ante cortes de energía.</translation>
    </message>
    <message>
        <source>Listing the files</source>
        <translation>Listando los archivos</translation>
    </message>
    <message>
        <source>Writing the test files</source>
        <translation>Escribiendo los archivos de prueba</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Dataset load</source>
        <translation>Carga de dataset</translation>
    </message>
    <message>
        <source>Emulated training</source>
        <translation>Entrenamiento emulado</translation>
    </message>
    <message>
        <source>How long does a checkpoint take?</source>
        <translation>¿Cuánto tarda un checkpoint?</translation>
    </message>
    <message>
        <source>How fast does my own dataset load?</source>
        <translation>¿Cuánto tarda en cargar mi dataset?</translation>
    </message>
    <message>
        <source>Reads a folder of yours from the drive, and changes nothing.</source>
        <translation>Lee una carpeta suya desde la unidad, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Large shards</source>
        <translation>Shards grandes</translation>
    </message>
    <message>
        <source>3 MB samples</source>
        <translation>Muestras de 3 MB</translation>
    </message>
    <message>
        <source>110 kB images</source>
        <translation>Imágenes de 110 kB</translation>
    </message>
    <message>
        <source>The files were dropped from RAM first, as on a first epoch.</source>
        <translation>Antes se sacaron los archivos de la RAM, como en una primera época.</translation>
    </message>
    <message>
        <source>What fits in RAM now comes from there, as on a second epoch.</source>
        <translation>Lo que cabe en la RAM viene ahora de ahí, como en una segunda época.</translation>
    </message>
    <message>
        <source>Each file has to be found and opened, so the same bytes take longer in more files.</source>
        <translation>Hay que buscar y abrir cada archivo, así que los mismos datos tardan más si están repartidos en más archivos.</translation>
    </message>
    <message>
        <source>The GPUs compute whenever a batch is ready. Each dip is a wait for the drive.</source>
        <translation>Las GPU calculan siempre que hay un lote listo. En cada caída, están esperando a la unidad.</translation>
    </message>
    <message>
        <source>Training stands still until the whole checkpoint is safely on the drive.</source>
        <translation>El entrenamiento se detiene hasta que todo el checkpoint queda guardado en la unidad.</translation>
    </message>
    <message>
        <source>This is how long it takes to resume after a failure.</source>
        <translation>Esto es lo que se tarda en reanudar tras una falla.</translation>
    </message>
    <message>
        <source>Size of a checkpoint</source>
        <translation>Tamaño de un checkpoint</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Horas de GPU</translation>
    </message>
    <message>
        <source>No other drive</source>
        <translation>Ninguna otra unidad</translation>
    </message>
    <message>
        <source>Choose the dataset&apos;s folder…</source>
        <translation>Elegir la carpeta del dataset…</translation>
    </message>
    <message>
        <source>About the drive</source>
        <translation>Sobre la unidad</translation>
    </message>
    <message>
        <source>About AI work</source>
        <translation>Sobre el trabajo con IA</translation>
    </message>
    <message>
        <source>%1 (%2 weights)</source>
        <translation>%1 (pesos de %2)</translation>
    </message>
    <message>
        <source>My GPU</source>
        <translation>Mi GPU</translation>
    </message>
    <message>
        <source>A known workload</source>
        <translation>Una carga de trabajo conocida</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Tamaño de muestra</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>Número de GPU</translation>
    </message>
    <message>
        <source>%1: this field needs a value.</source>
        <translation>%1: este campo necesita un valor.</translation>
    </message>
    <message>
        <source>The size of the dataset (default 100GB), or 8B or 70B for a model&apos;s weights</source>
        <translation>El tamaño del dataset (por defecto, 100GB), o bien 8B o 70B para los pesos de un modelo</translation>
    </message>
    <message>
        <source>Load it a second time, from RAM as far as it fits</source>
        <translation>Lo carga por segunda vez, desde la RAM hasta donde quepa</translation>
    </message>
    <message>
        <source>Read a sample for this long, and estimate the whole</source>
        <translation>Lee una muestra durante este tiempo y estima el total</translation>
    </message>
    <message>
        <source>The time between checkpoints (default 30min)</source>
        <translation>El tiempo entre checkpoints (por defecto, 30min)</translation>
    </message>
    <message>
        <source>Estimate GPU utilisation, cost and wear for a drive</source>
        <translation>Estima el uso de la GPU, el costo y el desgaste para una unidad</translation>
    </message>
    <message>
        <source>A read speed to plan with, such as 560MB/s</source>
        <translation>Una velocidad de lectura con la que planificar, como 560MB/s</translation>
    </message>
    <message>
        <source>For your own GPU: the size of one sample</source>
        <translation>Para su propia GPU: el tamaño de una muestra</translation>
    </message>
    <message>
        <source>For your own GPU: the samples that one takes each second</source>
        <translation>Para su propia GPU: las muestras que cada una consume por segundo</translation>
    </message>
    <message>
        <source>The number of GPUs (default 1)</source>
        <translation>El número de GPU (por defecto, 1)</translation>
    </message>
    <message>
        <source>Give either --workload and --accelerator, or --sample-size and --samples-per-second.</source>
        <translation>Indique --workload y --accelerator, o bien --sample-size y --samples-per-second.</translation>
    </message>
    <message>
        <source>The size of a checkpoint, or a model: 8B (default), 70B or 405B</source>
        <translation>El tamaño de un checkpoint, o un modelo: 8B (por defecto), 70B o 405B</translation>
    </message>
    <message>
        <source>How long to train (default 20)</source>
        <translation>Cuánto tiempo entrenar (por defecto, 20)</translation>
    </message>
    <message>
        <source>Simulation, from published figures for empty drives.</source>
        <translation>Simulación con cifras publicadas de unidades vacías.</translation>
    </message>
    <message>
        <source>Your drive</source>
        <translation>Su unidad</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>A peak is not a promise</source>
        <translation>Un pico no es una promesa</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Caliente</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Templado</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>Frío</translation>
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
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Checkpoints need endurance, the dataset needs read speed, and the archive needs only a low price.</source>
        <translation>Los checkpoints necesitan durabilidad; el dataset, velocidad de lectura; y el archivo histórico, solo un precio bajo.</translation>
    </message>
    <message>
        <source>Live test</source>
        <translation>Prueba en vivo</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>System memory</source>
        <translation>Memoria del sistema</translation>
    </message>
    <message>
        <source>The CPU copies</source>
        <translation>La CPU copia</translation>
    </message>
    <message>
        <source>The memory bus</source>
        <translation>Bus de memoria</translation>
    </message>
    <message>
        <source>The GPU&apos;s link</source>
        <translation>Enlace de la GPU</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Bounce buffer</source>
        <translation>Búfer intermedio</translation>
    </message>
    <message>
        <source>Data needed</source>
        <translation>Datos necesarios</translation>
    </message>
    <message>
        <source>Everyone waits</source>
        <translation>Todos esperan</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>A tiempo</translation>
    </message>
    <message>
        <source>Steps held up so far: %1 of %2</source>
        <translation>Pasos demorados hasta ahora: %1 de %2</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Steps held up</source>
        <translation>Pasos demorados</translation>
    </message>
    <message>
        <source>The slowest read sets the pace</source>
        <translation>La lectura más lenta marca el ritmo</translation>
    </message>
    <message>
        <source>Slow reads</source>
        <translation>Lecturas lentas</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Borrada</translation>
    </message>
    <message>
        <source>Written by the host</source>
        <translation>Escrita por el equipo</translation>
    </message>
    <message>
        <source>Moved by the drive</source>
        <translation>Movida por la unidad</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Obsoleta</translation>
    </message>
    <message>
        <source>Write amplification</source>
        <translation>Amplificación de escritura</translation>
    </message>
    <message>
        <source>How full</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatoria</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>Secuencial</translation>
    </message>
    <message>
        <source>Simulation of 40 erase blocks of 16 pages, with greedy garbage collection.</source>
        <translation>Simulación de 40 bloques de borrado de 16 páginas, con recolección de basura por algoritmo voraz.</translation>
    </message>
    <message>
        <source>Sixteen years</source>
        <translation>Dieciséis años</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Add a live lane</source>
        <translation>Añadir carril en vivo</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>T live test</source>
        <translation>T prueba en vivo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Open the lessons in presentation mode</source>
        <translation>Abre las lecciones en modo de presentación</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Teach, or write a report</source>
        <translation>Dar una clase o redactar un informe</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Present this view, or the lessons</source>
        <translation>Presentar esta vista o las lecciones</translation>
    </message>
    <message>
        <source>Import the report on the clipboard</source>
        <translation>Importar el informe del portapapeles</translation>
    </message>
    <message>
        <source>Stop the running test</source>
        <translation>Detener la prueba en curso</translation>
    </message>
    <message>
        <source>Caudal is free software, with no warranty. You may share and change it under the GNU General Public License, version 3 or later. It needs no administrator rights and sends nothing over the network. Its Spanish and Portuguese were written by an AI model.</source>
        <translation>Caudal es software libre, sin garantía. Puede compartirlo y modificarlo según la Licencia Pública General de GNU, versión 3 o posterior. No necesita permisos de administrador y no envía nada por la red. Sus textos en español y portugués los escribió un modelo de IA.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Synopsis</source>
        <translation>Sinopsis</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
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
        <translation>RATE es un SIZE seguido de /s. DURATION es 90s, 30min o 2h. FILE es un resultado guardado, un informe que se pueda importar o catalogue:ID.</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>Estado de salida</translation>
    </message>
    <message>
        <source>The window&apos;s settings</source>
        <translation>Los ajustes de la ventana</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>El manual</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Véase también</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of training</comment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>%1 slows down in a long write</source>
        <translation>%1 pierde velocidad en una escritura larga</translation>
    </message>
    <message>
        <source>physically impossible</source>
        <translation>físicamente imposible</translation>
    </message>
    <message>
        <source>This figure cannot be the drive&apos;s own</source>
        <translation>Esta cifra no puede ser de la unidad</translation>
    </message>
    <message>
        <source>It is faster than the report&apos;s own latency or its stated drive allows, so it came from a cache or was edited. It is kept out of load times and verdicts.</source>
        <translation>Supera lo que permiten la latencia del propio informe o la unidad que indica, así que viene de una caché o fue editada. No se usa en los tiempos de carga ni en los veredictos.</translation>
    </message>
    <message>
        <source>A newer Caudal marked this run “%1”</source>
        <translation>Una versión más reciente de Caudal marcó este resultado como «%1»</translation>
    </message>
    <message>
        <source>This version does not know that mark, and keeps it as it is. Update Caudal to see what it means.</source>
        <translation>Esta versión no conoce esa marca y la conserva tal cual. Actualice Caudal para ver qué significa.</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8</source>
        <translation>el nombre no es UTF-8 válido</translation>
    </message>
    <message>
        <source>“%1” looks like a language model, and Caudal knows only these: %2. Give its size instead, such as 26GB.</source>
        <translation>«%1» parece un modelo de lenguaje, y Caudal solo conoce estos: %2. Indique su tamaño, por ejemplo 26GB.</translation>
    </message>
    <message>
        <source>--gpu-price is in %1 and --kwh-price is in %2. Caudal does not convert currencies, so give both in the same one.</source>
        <translation>--gpu-price está en %1 y --kwh-price está en %2. Caudal no convierte monedas, así que indique ambos en la misma.</translation>
    </message>
    <message>
        <source>Use the whole report, as its program saved it.</source>
        <translation>Use el informe completo, tal como lo guardó su programa.</translation>
    </message>
    <message>
        <source>in run %1, %2</source>
        <translation>en el resultado %1, %2</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>Impórtelo por partes.</translation>
    </message>
    <message>
        <source>dd&apos;s result at line %1 does not say whether it read or wrote</source>
        <translation>el resultado de dd de la línea %1 no indica si leyó o escribió</translation>
    </message>
    <message>
        <source>Include the dd command above it.</source>
        <translation>Incluya el comando dd que lo precede.</translation>
    </message>
    <message>
        <source>the dd command above line %1 does not time one drive alone</source>
        <translation>el comando dd anterior a la línea %1 no mide una sola unidad</translation>
    </message>
    <message>
        <source>Write with if=/dev/zero, or read with of=/dev/null.</source>
        <translation>Escriba con if=/dev/zero o lea con of=/dev/null.</translation>
    </message>
    <message>
        <source>every row of the report at line %1 is zero</source>
        <translation>todas las filas del informe de la línea %1 valen cero</translation>
    </message>
    <message>
        <source>Run the test, and copy the result when it has finished.</source>
        <translation>Ejecute la prueba y copie el resultado cuando haya terminado.</translation>
    </message>
    <message>
        <source>the row at line %1 does not say whether it is a read or a write</source>
        <translation>la fila de la línea %1 no indica si es de lectura o de escritura</translation>
    </message>
    <message>
        <source>Include the [Read] and [Write] headings.</source>
        <translation>Incluya los encabezados [Read] y [Write].</translation>
    </message>
    <message>
        <source>the columns of results do not line up at line %1</source>
        <translation>las columnas de resultados no coinciden en la línea %1</translation>
    </message>
    <message>
        <source>Paste each report on its own.</source>
        <translation>Pegue cada informe por separado.</translation>
    </message>
    <message>
        <source>it is DiskSpd&apos;s XML output</source>
        <translation>es la salida XML de DiskSpd</translation>
    </message>
    <message>
        <source>Run DiskSpd without -Rxml.</source>
        <translation>Ejecute DiskSpd sin -Rxml.</translation>
    </message>
    <message>
        <source>its fio jobs ended with an error</source>
        <translation>sus trabajos de fio terminaron con un error</translation>
    </message>
    <message>
        <source>none of its fio jobs read or wrote any data</source>
        <translation>ninguno de sus trabajos de fio leyó ni escribió datos</translation>
    </message>
    <message>
        <source>Caudal imports reads and writes, but not trims.</source>
        <translation>Caudal importa lecturas y escrituras, pero no operaciones TRIM.</translation>
    </message>
    <message>
        <source>line %1 is only fio&apos;s summary, which does not say what was tested</source>
        <translation>la línea %1 es solo el resumen de fio, que no indica qué se probó</translation>
    </message>
    <message>
        <source>Include the lines above it, from the one with “groupid”.</source>
        <translation>Incluya las líneas anteriores, desde la que contiene «groupid».</translation>
    </message>
    <message>
        <source>hdparm&apos;s cached reads measure the memory and not the drive</source>
        <translation>las lecturas en caché de hdparm miden la memoria y no la unidad</translation>
    </message>
    <message>
        <source>Run hdparm with -t, and paste the line with “disk reads”.</source>
        <translation>Ejecute hdparm con -t y pegue la línea que contiene «disk reads».</translation>
    </message>
    <message>
        <source>Use the report as its program saved it.</source>
        <translation>Use el informe tal como lo guardó su programa.</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2.</source>
        <translation>No se puede importar %1: %2.</translation>
    </message>
    <message>
        <source>Part of %1 was left out: %2.</source>
        <translation>Se omitió una parte de %1: %2.</translation>
    </message>
    <message>
        <source>Where a setting was missing or did not fit the figures, the block size was worked out from the figures, and the pattern from the job&apos;s name or the block size. Check them against the command or the job file.</source>
        <translation>Cuando faltaba un parámetro o no coincidía con las cifras, el tamaño de bloque se dedujo de ellas, y el patrón, del nombre del trabajo o del tamaño de bloque. Compruébelos con el comando o el archivo de trabajo.</translation>
    </message>
    <message>
        <source>This report does not say whether it bypassed the cache</source>
        <translation>Este informe no indica si evitó la caché</translation>
    </message>
    <message>
        <source>If it did not, the figures may be those of RAM. Paste the command together with its output, or use fio&apos;s --output-format=json.</source>
        <translation>Si no la evitó, las cifras pueden ser las de la RAM. Pegue el comando junto con su salida, o use --output-format=json en fio.</translation>
    </message>
    <message>
        <source>Part of this report is missing</source>
        <translation>Falta una parte de este informe</translation>
    </message>
    <message>
        <source>The rows that are there were imported. Paste the whole report to get the rest.</source>
        <translation>Se importaron las filas presentes. Pegue el informe completo para obtener las demás.</translation>
    </message>
    <message>
        <source>The data for this test came from the system&apos;s random generator</source>
        <translation>Los datos de esta prueba salieron del generador aleatorio del sistema</translation>
    </message>
    <message>
        <source>It supports %1, but its data passes through %2 on the way to the processor.</source>
        <translation>Admite %1, pero sus datos pasan por %2 de camino al procesador.</translation>
    </message>
    <message>
        <source>The chipset&apos;s link is holding this drive back</source>
        <translation>El enlace del chipset limita esta unidad</translation>
    </message>
    <message>
        <source>A slot that is wired directly to the processor avoids that link.</source>
        <translation>Una ranura conectada directamente al procesador evita ese enlace.</translation>
    </message>
    <message>
        <source>A PCIe switch is holding this drive back</source>
        <translation>Un conmutador PCIe limita esta unidad</translation>
    </message>
    <message>
        <source>The Thunderbolt or USB4 connection is holding this drive back</source>
        <translation>La conexión Thunderbolt o USB4 limita esta unidad</translation>
    </message>
    <message>
        <source>It can reach its full speed in a slot inside the computer.</source>
        <translation>Puede alcanzar su velocidad máxima en una ranura interna del equipo.</translation>
    </message>
    <message>
        <source>The controller&apos;s PCIe link is holding this drive back</source>
        <translation>El enlace PCIe de la controladora limita esta unidad</translation>
    </message>
    <message>
        <source>Try a port on another controller.</source>
        <translation>Pruebe con un puerto de otra controladora.</translation>
    </message>
    <message>
        <source>A USB hub is holding this drive back</source>
        <translation>Un concentrador USB limita esta unidad</translation>
    </message>
    <message>
        <source>Plug it directly into the computer.</source>
        <translation>Conéctela directamente al equipo.</translation>
    </message>
    <message>
        <source>USB hub</source>
        <translation>Concentrador USB</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controladora</translation>
    </message>
    <message>
        <source>PCIe switch</source>
        <translation>Conmutador PCIe</translation>
    </message>
    <message>
        <source>Chipset</source>
        <translation>Chipset</translation>
    </message>
    <message>
        <source>Enclosure or dock</source>
        <translation>Carcasa o base</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>It uses %1 of %2, whose ceiling is %3, and the protocol takes most of the rest. Only a faster link would bring much more.</source>
        <translation>Usa el %1 de %2, cuyo límite es de %3, y el protocolo consume casi todo el resto. Solo un enlace más rápido daría mucho más.</translation>
    </message>
    <message>
        <source>It read at %1, where its datasheet and its link allow %2.</source>
        <translation>Leyó a %1, cuando su ficha técnica y su enlace permiten %2.</translation>
    </message>
    <message>
        <source>It read at %1, where drives of its kind usually exceed %2 on this link.</source>
        <translation>Leyó a %1, cuando las unidades de su tipo suelen superar los %2 con este enlace.</translation>
    </message>
    <message>
        <source>This drive reads more slowly than expected</source>
        <translation>Esta unidad lee más despacio de lo esperado</translation>
    </message>
    <message>
        <source>The test file had btrfs checksums and compression off</source>
        <translation>El archivo de prueba tenía desactivadas las sumas de verificación y la compresión de btrfs</translation>
    </message>
    <message>
        <source>Caudal turns them off, along with copy-on-write, to measure the drive itself. Your own files normally use them, so their speed can differ.</source>
        <translation>Caudal las desactiva, junto con la copia en escritura, para medir la unidad en sí. Sus archivos normalmente las usan, así que su velocidad puede ser distinta.</translation>
    </message>
    <message>
        <source>Encryption is a possible cause, because the processor has to decrypt all that is read from this volume.</source>
        <translation>El cifrado es una posible causa, porque el procesador debe descifrar todo lo que se lee de este volumen.</translation>
    </message>
    <message>
        <source>Battery power is a possible cause: plug the computer in and test again.</source>
        <translation>El uso de la batería es una posible causa: enchufe el equipo y repita la prueba.</translation>
    </message>
    <message>
        <source>The power-saving profile is a possible cause: choose the balanced or performance profile and test again.</source>
        <translation>El perfil de ahorro de energía es una posible causa: elija el perfil equilibrado o el de rendimiento y repita la prueba.</translation>
    </message>
    <message>
        <source>ZFS bypasses its cache only from version 2.3, with direct I/O turned on, so the test will write to the drive but cannot measure its reads. Test a volume with ext4 or XFS if the drive has one.</source>
        <translation>ZFS solo omite su caché a partir de la versión 2.3 y con la E/S directa activada, así que la prueba escribirá en la unidad, pero no podrá medir sus lecturas. Pruebe un volumen con ext4 o XFS si la unidad tiene alguno.</translation>
    </message>
    <message>
        <source>This volume is mounted through a FUSE driver, such as ntfs-3g, whose cache cannot be bypassed, so the test will write to the drive but cannot measure its reads. Mount it with the kernel&apos;s own driver (ntfs3 or exfat), or test another volume on the same drive.</source>
        <translation>Este volumen está montado con un controlador FUSE, como ntfs-3g, cuya caché no se puede omitir, así que la prueba escribirá en la unidad, pero no podrá medir sus lecturas. Móntelo con el controlador del propio kernel (ntfs3 o exfat) o pruebe otro volumen de la misma unidad.</translation>
    </message>
    <message>
        <source>Reads on this volume will come from RAM</source>
        <translation>Las lecturas de este volumen vendrán de la RAM</translation>
    </message>
    <message>
        <source>The test starts in %1. Press Ctrl+C to cancel it.</source>
        <translation>La prueba empieza en %1. Presione Ctrl+C para cancelarla.</translation>
    </message>
    <message>
        <source>%1 is btrfs on a zoned drive, where large writes can crash some Linux kernels, so Caudal does not write there. Run a read-only test on a large file that is already on it.</source>
        <translation>%1 usa btrfs en una unidad con zonas, donde las escrituras grandes pueden bloquear algunos kernels de Linux, así que Caudal no escribe ahí. Haga una prueba de solo lectura con un archivo grande que ya esté en ella.</translation>
    </message>
    <message>
        <source>%1 is still finishing the work of a test that was stopped. Leave it plugged in, and try again in a minute.</source>
        <translation>%1 todavía está terminando el trabajo de una prueba que se detuvo. Deje la unidad conectada y vuelva a intentarlo en un minuto.</translation>
    </message>
    <message>
        <source>test was paused</source>
        <translation>prueba pausada</translation>
    </message>
    <message>
        <source>The test was paused</source>
        <translation>La prueba estuvo en pausa</translation>
    </message>
    <message>
        <source>The computer was suspended, or Caudal was stopped, in a step that could not be repeated. Its figure may be far off. Test again, and keep the computer awake.</source>
        <translation>El equipo se suspendió, o Caudal se detuvo, durante un paso que no se pudo repetir. Su resultado puede estar muy lejos del real. Repita la prueba sin dejar que el equipo se suspenda.</translation>
    </message>
    <message>
        <source>Random reads covered only a small part of this hard disk</source>
        <translation>Las lecturas aleatorias cubrieron solo una pequeña parte de este disco duro</translation>
    </message>
    <message>
        <source>Its heads had less far to move than in real use. Small files that are spread over the whole disk can take up to twice as long as these figures and their predictions say.</source>
        <translation>Los cabezales recorrieron menos distancia que en el uso real. Los archivos pequeños repartidos por todo el disco pueden tardar hasta el doble de lo que indican estas cifras y sus previsiones.</translation>
    </message>
    <message>
        <source>limited by one CPU core</source>
        <translation>limitado por un núcleo de la CPU</translation>
    </message>
    <message>
        <source>%1 before the final flush</source>
        <translation>%1 antes del vaciado final de la caché</translation>
    </message>
    <message>
        <source>Some of these files are sparse or compressed</source>
        <translation>Algunos de estos archivos son dispersos o están comprimidos</translation>
    </message>
    <message>
        <source>The drive had less to deliver than the files hold, so they can load faster than it reads.</source>
        <translation>La unidad tuvo que entregar menos datos de los que contienen los archivos, así que la carga puede superar su velocidad de lectura.</translation>
    </message>
    <message>
        <source>A sparse or compressed file has the same effect: if this is one, choose another.</source>
        <translation>Un archivo disperso o comprimido produce el mismo efecto: si es el caso, elija otro.</translation>
    </message>
    <message>
        <source>The final flush lowered a write speed from %1 to %2</source>
        <translation>El vaciado final de la caché redujo una velocidad de escritura de %1 a %2</translation>
    </message>
    <message>
        <source>A cache took the data at the higher speed, and storing it safely then took another %1. Caudal counts that time, which many other tools leave out.</source>
        <translation>Una caché recibió los datos a la velocidad más alta, y guardarlos de forma segura llevó %1 más. Caudal cuenta ese tiempo, que muchas otras herramientas omiten.</translation>
    </message>
    <message>
        <source>This test may have measured RAM</source>
        <translation>Puede que esta prueba haya medido la RAM</translation>
    </message>
    <message>
        <source>It did not bypass the system&apos;s cache, which may have served it. The figure is kept out of load times and verdicts. Run it again with direct I/O: direct=1 in fio, iflag=direct or oflag=direct in dd, or -Sh in DiskSpd.</source>
        <translation>No evitó la caché del sistema, que pudo haberla atendido. La cifra no se usa en los tiempos de carga ni en los veredictos. Repítala con E/S directa: direct=1 en fio, iflag=direct u oflag=direct en dd, o -Sh en DiskSpd.</translation>
    </message>
    <message>
        <source>Sequential read is the speed of reading one large file from start to end, as when a video or a model loads.</source>
        <translation>La lectura secuencial es la velocidad al leer un archivo grande de principio a fin, como al cargar un video o un modelo.</translation>
    </message>
    <message>
        <source>Sequential write is the speed of saving one large file, as in a copy or a backup.</source>
        <translation>La escritura secuencial es la velocidad al guardar un archivo grande, como en una copia o un respaldo.</translation>
    </message>
    <message>
        <source>Random read is how many small, scattered reads the drive completes each second, as when programs start.</source>
        <translation>La lectura aleatoria indica cuántas lecturas pequeñas y dispersas completa la unidad por segundo, como al abrir programas.</translation>
    </message>
    <message>
        <source>Random write is how many small, scattered writes the drive completes each second, as when software is installed.</source>
        <translation>La escritura aleatoria indica cuántas escrituras pequeñas y dispersas completa la unidad por segundo, como al instalar programas.</translation>
    </message>
    <message>
        <source>Latency is how long the drive takes to answer one request, so lower is better.</source>
        <translation>La latencia es lo que tarda la unidad en responder a una solicitud, así que menos es mejor.</translation>
    </message>
    <message>
        <source>IOPS is the number of reads or writes that the drive completes each second.</source>
        <translation>Las IOPS son la cantidad de lecturas o escrituras que la unidad completa por segundo.</translation>
    </message>
    <message>
        <source>Queue depth is the number of requests that the drive is given at the same time.</source>
        <translation>La profundidad de cola es la cantidad de solicitudes que la unidad recibe a la vez.</translation>
    </message>
    <message>
        <source>Block size is the amount of data in each request.</source>
        <translation>El tamaño de bloque es la cantidad de datos de cada solicitud.</translation>
    </message>
    <message>
        <source>Threads send requests in parallel, each with a queue of its own.</source>
        <translation>Los hilos envían solicitudes en paralelo, cada uno con su propia cola.</translation>
    </message>
    <message>
        <source>In SEQ1M Q8T1, SEQ means sequential and RND random; then come the block size, the queue depth (Q) and the threads (T).</source>
        <translation>En SEQ1M Q8T1, SEQ significa secuencial y RND aleatorio; siguen el tamaño de bloque, la profundidad de cola (Q) y los hilos (T).</translation>
    </message>
    <message>
        <source>A percentile is the time within which that share of the requests was answered.</source>
        <translation>Un percentil es el tiempo dentro del cual se respondió esa proporción de las solicitudes.</translation>
    </message>
    <message>
        <source>The link ceiling is the most data that the connection between the drive and the computer can carry.</source>
        <translation>El límite del enlace es el máximo de datos que puede transportar la conexión entre la unidad y el equipo.</translation>
    </message>
    <message>
        <source>The write cache is a fast area of an SSD that takes new data first; writing slows down once it is full.</source>
        <translation>La caché de escritura es una zona rápida del SSD que recibe primero los datos nuevos; al llenarse, la escritura se vuelve más lenta.</translation>
    </message>
    <message>
        <source>A checkpoint is a saved copy of a model&apos;s state, from which training can resume after a failure.</source>
        <translation>Un checkpoint es una copia guardada del estado de un modelo, desde la que se reanuda el entrenamiento tras una falla.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>An epoch is one pass of training over the whole dataset.</source>
        <translation>Una época es una pasada de entrenamiento por todo el dataset.</translation>
    </message>
    <message>
        <source>GPU utilisation is the share of the time that the GPU computes instead of waiting for data.</source>
        <translation>El uso de la GPU es la parte del tiempo en que la GPU calcula en vez de esperar datos.</translation>
    </message>
    <message>
        <source>I/O pressure is the share of the time in which at least one program is stopped, waiting for storage.</source>
        <translation>La presión de E/S es la parte del tiempo en que al menos un programa está detenido esperando al almacenamiento.</translation>
    </message>
    <message>
        <source>Settings</source>
        <comment>of the program</comment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Show folder</source>
        <translation>Mostrar carpeta</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>Ejecutar «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n more note(s)</source>
        <translation>
            <numerusform>%n nota más</numerusform>
            <numerusform>%n notas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>group of pages</comment>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Run a test</source>
        <translation>Hacer una prueba</translation>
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
        <translation>Mi trabajo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message numerus="yes">
        <source>Put %n result(s) in a group</source>
        <translation>
            <numerusform>Poner %n resultado en un grupo</numerusform>
            <numerusform>Poner %n resultados en un grupo</numerusform>
        </translation>
    </message>
    <message>
        <source>A group, such as a class, can be added to a chart with one click. Leave the name empty to take the results out of their group.</source>
        <translation>Un grupo, como un curso, se añade a un gráfico con un solo clic. Deje el nombre vacío para sacar los resultados de su grupo.</translation>
    </message>
    <message>
        <source>Class 2B</source>
        <translation>Curso 2B</translation>
    </message>
    <message>
        <source>Name of the group</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>From your results…</source>
        <translation>De sus resultados…</translation>
    </message>
    <message>
        <source>Compare these</source>
        <translation>Comparar estas unidades</translation>
    </message>
    <message>
        <source>Which drives do you want to compare?</source>
        <translation>¿Qué unidades quiere comparar?</translation>
    </message>
    <message>
        <source>Your tests, and the reports that you drop or paste here. They stay on this computer.</source>
        <translation>Aquí están sus pruebas y los informes que arrastre o pegue. Todo queda en este equipo.</translation>
    </message>
    <message>
        <source>Your results will be kept here</source>
        <translation>Aquí se guardarán sus resultados</translation>
    </message>
    <message>
        <source>Test a drive, or drop a report from another program on this window, such as CrystalDiskMark, KDiskMark or fio.</source>
        <translation>Pruebe una unidad o arrastre a esta ventana el informe de otro programa, como CrystalDiskMark, KDiskMark o fio.</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Agrupar…</translation>
    </message>
    <message>
        <source>AI training</source>
        <translation>Entrenamiento de IA</translation>
    </message>
    <message>
        <source>The estimate is modelled on MLPerf Storage. The prices are guesses until you change them.</source>
        <translation>La estimación se basa en MLPerf Storage. Los precios son supuestos hasta que usted los cambie.</translation>
    </message>
    <message>
        <source>You chose %1 results, and a comparison holds at most %2. Search or sort the list, and choose fewer.</source>
        <translation>Eligió %1 resultados, y una comparación admite como máximo %2. Busque u ordene la lista y elija menos.</translation>
    </message>
    <message>
        <source>A write that reached its limit in a short burst has a wider margin of error.</source>
        <translation>Una escritura que alcanzó su límite en una ráfaga breve tiene un margen de error mayor.</translation>
    </message>
    <message>
        <source>The processor limited the second drive, which may be faster than shown.</source>
        <translation>El procesador limitó a la segunda unidad, que puede ser más rápida de lo que se muestra.</translation>
    </message>
    <message>
        <source>The drive reads and writes at the same time, as when you work during a copy.</source>
        <translation>La unidad lee y escribe a la vez, como cuando usted trabaja durante una copia.</translation>
    </message>
    <message>
        <source>This sets how quickly programs start and databases are searched.</source>
        <translation>De esto depende la rapidez con que arrancan los programas y se consultan las bases de datos.</translation>
    </message>
    <message>
        <source>This sets how quickly software installs and databases are updated.</source>
        <translation>De esto depende la rapidez con que se instalan los programas y se actualizan las bases de datos.</translation>
    </message>
    <message>
        <source>reached the write limit</source>
        <translation>alcanzó el límite de escritura</translation>
    </message>
    <message>
        <source>It varied so much that the average is only a rough guide. Test again when the computer is idle.</source>
        <translation>Varió tanto que el promedio es solo orientativo. Repita la prueba cuando el equipo esté inactivo.</translation>
    </message>
    <message>
        <source>Read latency</source>
        <translation>Latencia de lectura</translation>
    </message>
    <message>
        <source>Read latency during writes</source>
        <translation>Latencia de lectura al escribir</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>queue depth reached %1</source>
        <translation>la profundidad de cola llegó a %1</translation>
    </message>
    <message>
        <source>The read speed was not the drive&apos;s own</source>
        <translation>La velocidad de lectura no refleja la de la unidad</translation>
    </message>
    <message>
        <source>%1% of requests took under %2</source>
        <translation>El %1 % de las solicitudes tardó menos de %2</translation>
    </message>
    <message>
        <source>%1% of reads took under %2</source>
        <translation>El %1 % de las lecturas tardó menos de %2</translation>
    </message>
    <message>
        <source>Checkpoint write</source>
        <translation>Escritura del checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint read</source>
        <translation>Lectura del checkpoint</translation>
    </message>
    <message>
        <source>Time to write %1</source>
        <translation>Tiempo para escribir %1</translation>
    </message>
    <message>
        <source>Time to read it back</source>
        <translation>Tiempo para volver a leerlo</translation>
    </message>
    <message>
        <source>Write speed at first</source>
        <translation>Velocidad de escritura inicial</translation>
    </message>
    <message>
        <source>Write speed at the end</source>
        <translation>Velocidad de escritura final</translation>
    </message>
    <message>
        <source>Checkpoint test</source>
        <translation>Prueba de checkpoint</translation>
    </message>
    <message>
        <source>Saves a file the size of a model&apos;s checkpoint, waits until it is safely on the drive, and reads it back.</source>
        <translation>Guarda un archivo del tamaño del checkpoint de un modelo, espera a que quede escrito en la unidad y vuelve a leerlo.</translation>
    </message>
    <message>
        <source>How does it do with my own settings?</source>
        <translation>¿Cómo rinde con mis propios parámetros?</translation>
    </message>
    <message>
        <source>Runs one access pattern with the settings that you choose.</source>
        <translation>Ejecuta un patrón de acceso con los parámetros que usted elija.</translation>
    </message>
    <message>
        <source>%1: time to load %2</source>
        <translation>%1: tiempo de carga de %2</translation>
    </message>
    <message>
        <source>Files per second</source>
        <translation>Archivos por segundo</translation>
    </message>
    <message>
        <source>File size test</source>
        <translation>Prueba de tamaños de archivo</translation>
    </message>
    <message>
        <source>The files were read from the drive, and the time to list them is included</source>
        <translation>Los archivos se leyeron de la unidad, y se incluye el tiempo de listarlos</translation>
    </message>
    <message>
        <source>How much slower are small files?</source>
        <translation>¿Cuánto más lentos son los archivos pequeños?</translation>
    </message>
    <message>
        <source>Creates three datasets, of large shards, 3 MB samples and 110 kB images, and times how fast each one loads.</source>
        <translation>Crea tres datasets (shards grandes, muestras de 3 MB e imágenes de 110 kB) y mide cuánto tarda en cargar cada uno.</translation>
    </message>
    <message>
        <source>Sequential, one at a time</source>
        <translation>Secuencial, de una en una</translation>
    </message>
    <message numerus="yes">
        <source>Sequential, %n at once</source>
        <translation>
            <numerusform>Secuencial, %n a la vez</numerusform>
            <numerusform>Secuencial, %n a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Random, one at a time</source>
        <translation>Aleatoria, de una en una</translation>
    </message>
    <message numerus="yes">
        <source>Random, %n at once</source>
        <translation>
            <numerusform>Aleatoria, %n a la vez</numerusform>
            <numerusform>Aleatoria, %n a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>Sequential reads reach %1, and single random reads %2</source>
        <translation>La lectura secuencial alcanza %1, y la aleatoria sin cola, %2</translation>
    </message>
    <message>
        <source>%1% of reads took under %2 when idle, and under %3 during writes</source>
        <translation>El %1 % de las lecturas tardó menos de %2 en reposo, y menos de %3 durante las escrituras</translation>
    </message>
    <message>
        <source>The drive got one small read at a time. A line ends where there are too few samples</source>
        <translation>La unidad recibió una lectura pequeña cada vez. Cada línea termina donde faltan muestras</translation>
    </message>
    <message>
        <source>The drive gets one small request at a time, which shows how responsive it feels.</source>
        <translation>La unidad recibe una solicitud pequeña cada vez, lo que indica con qué agilidad responde.</translation>
    </message>
    <message>
        <source>This is how long a program waits for a read while a large copy is under way.</source>
        <translation>Es lo que espera un programa por una lectura mientras se hace una copia grande.</translation>
    </message>
    <message>
        <source>Measures how long the slowest reads take, first on an idle drive and then during heavy writes.</source>
        <translation>Mide cuánto tardan las lecturas más lentas, primero con la unidad en reposo y luego durante escrituras intensas.</translation>
    </message>
    <message>
        <source>Load from the drive</source>
        <translation>Carga desde la unidad</translation>
    </message>
    <message>
        <source>Listing the files counts towards the load time, but clearing them from RAM does not.</source>
        <translation>Listar los archivos cuenta en el tiempo de carga, pero sacarlos de la RAM no.</translation>
    </message>
    <message>
        <source>Second load</source>
        <translation>Segunda carga</translation>
    </message>
    <message>
        <source>No earlier test to estimate from</source>
        <translation>No hay pruebas anteriores para estimarlo</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Tiempo previsto</translation>
    </message>
    <message>
        <source>Caudal can predict load times once the drive is tested</source>
        <translation>Caudal podrá prever los tiempos de carga cuando se pruebe la unidad</translation>
    </message>
    <message>
        <source>Run “%1”, and the next load will be shown beside its prediction.</source>
        <translation>Ejecute «%1» y la próxima carga se mostrará junto a su previsión.</translation>
    </message>
    <message>
        <source>The data came from the drive, but the file list may have come from RAM</source>
        <translation>Los datos vinieron de la unidad, pero la lista de archivos pudo venir de la RAM</translation>
    </message>
    <message>
        <source>The most common file size is %1</source>
        <translation>El tamaño de archivo más común es %1</translation>
    </message>
    <message>
        <source>Standard test (NVMe)</source>
        <translation>Prueba estándar (NVMe)</translation>
    </message>
    <message>
        <source>Runs CrystalDiskMark&apos;s tests with its settings for NVMe drives, which use deeper queues and more threads.</source>
        <translation>Ejecuta las pruebas de CrystalDiskMark con sus parámetros para unidades NVMe, que usan colas más profundas y más hilos.</translation>
    </message>
    <message>
        <source>Measures sequential speed, random speed and latency. If you are not sure which test you need, start here.</source>
        <translation>Mide la velocidad secuencial, la aleatoria y la latencia. Si no sabe qué prueba necesita, empiece por esta.</translation>
    </message>
    <message>
        <source>Runs CrystalDiskMark&apos;s default read, write and mixed tests, which most reviews quote.</source>
        <translation>Ejecuta las pruebas predeterminadas de CrystalDiskMark (lectura, escritura y mixta), las que cita la mayoría de las reseñas.</translation>
    </message>
    <message>
        <source>Written before the slowdown</source>
        <translation>Escrito antes de la caída</translation>
    </message>
    <message>
        <source>Written with no slowdown</source>
        <translation>Escrito sin caída</translation>
    </message>
    <message>
        <source>Its write cache filled after %1, and the speed fell to %2.</source>
        <translation>Su caché de escritura se llenó tras %1, y la velocidad bajó a %2.</translation>
    </message>
    <message>
        <source>It got too hot after %1, and the speed fell to %2.</source>
        <translation>Se calentó demasiado tras %1, y la velocidad bajó a %2.</translation>
    </message>
    <message>
        <source>After %1, the speed fell again to %2.</source>
        <translation>Tras %1, la velocidad volvió a bajar, a %2.</translation>
    </message>
    <message>
        <source>It could still slow down in a larger copy. Raise the write limit to find out.</source>
        <translation>Aún podría perder velocidad en una copia más grande. Aumente el límite de escritura para comprobarlo.</translation>
    </message>
    <message>
        <source>This drive kept its speed for all of the %1 written</source>
        <translation>Esta unidad mantuvo su velocidad durante los %1 escritos</translation>
    </message>
    <message>
        <source>This drive slows down in a long copy</source>
        <translation>Esta unidad pierde velocidad en una copia larga</translation>
    </message>
    <message>
        <source>Long copy</source>
        <translation>Copia larga</translation>
    </message>
    <message>
        <source>Writes one very large file, to see whether the drive slows down once its write cache is full.</source>
        <translation>Escribe un archivo muy grande para ver si la unidad pierde velocidad cuando se llena su caché de escritura.</translation>
    </message>
    <message>
        <source>Saturation point: %1</source>
        <translation>Punto de saturación: %1</translation>
    </message>
    <message>
        <source>Random reads were still gaining speed at the deepest queue</source>
        <translation>La lectura aleatoria seguía ganando velocidad con la cola más profunda</translation>
    </message>
    <message>
        <source>Random reads gain little beyond a queue depth of %1</source>
        <translation>La lectura aleatoria apenas mejora con una profundidad de cola mayor que %1</translation>
    </message>
    <message>
        <source>Saturation test</source>
        <translation>Prueba de saturación</translation>
    </message>
    <message>
        <source>Tries larger and larger blocks and queues, to find the point at which the drive gets no faster.</source>
        <translation>Prueba bloques y colas cada vez mayores para hallar el punto en que la unidad deja de ganar velocidad.</translation>
    </message>
    <message>
        <source>Reading at full speed</source>
        <translation>Lectura a máxima velocidad</translation>
    </message>
    <message>
        <source>GPUs that it can keep busy</source>
        <translation>GPU que puede mantener ocupadas</translation>
    </message>
    <message>
        <source>Speed that the GPUs need</source>
        <translation>Velocidad que necesitan las GPU</translation>
    </message>
    <message>
        <source>Speed that the drive delivers</source>
        <translation>Velocidad que entrega la unidad</translation>
    </message>
    <message>
        <source>This drive keeps up with %1: the GPU was busy %2 of the time</source>
        <translation>Esta unidad sigue el ritmo de %1: la GPU estuvo ocupada el %2 del tiempo</translation>
    </message>
    <message>
        <source>This drive cannot keep up with %1: the GPU was busy only %2 of the time</source>
        <translation>Esta unidad no sigue el ritmo de %1: la GPU solo estuvo ocupada el %2 del tiempo</translation>
    </message>
    <message>
        <source>Can it keep my GPU busy?</source>
        <translation>¿Puede mantener ocupada mi GPU?</translation>
    </message>
    <message>
        <source>Reads training data from the drive at the pace of an emulated GPU, as MLPerf Storage does. No real GPU is needed.</source>
        <translation>Lee datos de entrenamiento de la unidad al ritmo de una GPU emulada, como hace MLPerf Storage. No hace falta una GPU real.</translation>
    </message>
    <message>
        <source>If writes still vary, “%1” will show why.</source>
        <translation>Si la escritura sigue variando, «%1» mostrará por qué.</translation>
    </message>
    <message>
        <source>io_uring was refused here, or not wanted. Threads do the same job with more processor time, which can lower the random figures of a very fast drive.</source>
        <translation>io_uring no estaba disponible o no se eligió. Los hilos hacen el mismo trabajo con más tiempo de procesador, lo que puede reducir las cifras de acceso aleatorio de una unidad muy rápida.</translation>
    </message>
    <message>
        <source>That year&apos;s %1 was rated to read at %2.</source>
        <translation>El %1, de ese año, tenía una lectura nominal de %2.</translation>
    </message>
    <message>
        <source>%1 matches a top SSD of %2</source>
        <translation>%1 iguala a un SSD de gama alta de %2</translation>
    </message>
    <message>
        <source>%1 is slower than a top SSD of %2</source>
        <translation>%1 no alcanza a un SSD de gama alta de %2</translation>
    </message>
    <message>
        <source>The time depends on the folder</source>
        <translation>El tiempo depende de la carpeta</translation>
    </message>
    <message>
        <source>Takes up to %1</source>
        <translation>Tarda hasta %1</translation>
    </message>
    <message>
        <source>Takes %1 to %2</source>
        <translation>Tarda de %1 a %2</translation>
    </message>
    <message>
        <source>Writes nothing</source>
        <translation>No escribe nada</translation>
    </message>
    <message>
        <source>Writes at most %1</source>
        <translation>Escribe como máximo %1</translation>
    </message>
    <message>
        <source>Read-only test…</source>
        <translation>Prueba de solo lectura…</translation>
    </message>
    <message>
        <source>Caudal reads a large file of yours, and writes nothing to the drive.</source>
        <translation>Caudal lee un archivo grande suyo y no escribe nada en la unidad.</translation>
    </message>
    <message>
        <source>Reads in the mix (%)</source>
        <translation>Lecturas en la prueba mixta (%)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Load it twice</source>
        <translation>Cargarlo dos veces</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>Tamaño del checkpoint</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The drive&apos;s previous name, or its model</source>
        <translation>El nombre anterior de la unidad, o su modelo</translation>
    </message>
    <message>
        <source>Name of the result (optional)</source>
        <translation>Nombre del resultado (opcional)</translation>
    </message>
    <message>
        <source>Write limit</source>
        <translation>Límite de escritura</translation>
    </message>
    <message>
        <source>A GPU cannot use more power while it waits than while it works.</source>
        <translation>Una GPU no puede consumir más en espera que en actividad.</translation>
    </message>
    <message>
        <source>Caudal could not continue: %1. Close other programs and try again.</source>
        <translation>Caudal no pudo continuar: %1. Cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is larger than %2, which is too large for a result file. Choose a result file.</source>
        <translation>%1 ocupa más de %2, demasiado para un archivo de resultados. Elija un archivo de resultados.</translation>
    </message>
    <message>
        <source>its JSON has an error at line %1</source>
        <translation>su JSON tiene un error en la línea %1</translation>
    </message>
    <message>
        <source>the value of “%1” is missing or invalid</source>
        <translation>el valor de «%1» falta o no es válido</translation>
    </message>
    <message>
        <source>“%1” is not a whole number in the allowed range. Enter one such as 8.</source>
        <translation>«%1» no es un número entero dentro del rango permitido. Escriba, por ejemplo, 8.</translation>
    </message>
    <message>
        <source>Another copy of Caudal is using the results in %1. Try again in a moment.</source>
        <translation>Otra instancia de Caudal está usando los resultados de %1. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>That result no longer exists, so the change was not saved.</source>
        <translation>Ese resultado ya no existe, así que el cambio no se guardó.</translation>
    </message>
    <message>
        <source>When the write cache fills</source>
        <translation>Cuando se llena la caché</translation>
    </message>
    <message>
        <source>The data path to the GPU</source>
        <translation>La ruta de los datos a la GPU</translation>
    </message>
    <message>
        <source>Keeping the GPU busy</source>
        <translation>Mantener ocupada la GPU</translation>
    </message>
    <message>
        <source>The memory hierarchy</source>
        <translation>La jerarquía de memoria</translation>
    </message>
    <message>
        <source>SATA vs. NVMe</source>
        <translation>SATA frente a NVMe</translation>
    </message>
    <message>
        <source>Another copy of Caudal is testing %1, and two tests at once would distort both results. Wait for it to finish.</source>
        <translation>Otra instancia de Caudal está probando %1, y dos pruebas a la vez falsearían ambos resultados. Espere a que termine.</translation>
    </message>
    <message>
        <source>That job&apos;s figures are left out. Run it again and check fio&apos;s error message.</source>
        <translation>Se omiten las cifras de ese trabajo. Repítalo y revise el mensaje de error de fio.</translation>
    </message>
    <message>
        <source>Sustained write is the speed that a drive keeps up during a long write, even after its cache is full.</source>
        <translation>La escritura sostenida es la velocidad que mantiene una unidad en una escritura larga, incluso con la caché llena.</translation>
    </message>
    <message>
        <source>Write amplification is how much an SSD writes internally for each byte that it is asked to write.</source>
        <translation>La amplificación de escritura indica cuánto escribe internamente un SSD por cada byte que se le pide escribir.</translation>
    </message>
    <message>
        <source>TBW (terabytes written) is the total amount of data that the manufacturer guarantees can be written to the drive.</source>
        <translation>TBW (terabytes escritos) es el total de datos que el fabricante garantiza que se pueden escribir en la unidad.</translation>
    </message>
    <message>
        <source>DWPD (drive writes per day) is how many times the whole drive may be written each day throughout its warranty.</source>
        <translation>DWPD indica cuántas veces al día se puede escribir la unidad completa durante su garantía.</translation>
    </message>
    <message>
        <source>Bandwidth is the amount of data that a drive or a connection can move each second.</source>
        <translation>El ancho de banda es la cantidad de datos que una unidad o una conexión puede transferir por segundo.</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Cuello de botella</translation>
    </message>
    <message>
        <source>The bottleneck is the slowest part of the path that the data takes, so it limits the overall speed.</source>
        <translation>El cuello de botella es la parte más lenta del recorrido de los datos, por lo que limita la velocidad total.</translation>
    </message>
    <message>
        <source>Saturation point</source>
        <translation>Punto de saturación</translation>
    </message>
    <message>
        <source>The saturation point is where larger blocks or a deeper queue stop making the drive noticeably faster.</source>
        <translation>El punto de saturación es aquel a partir del cual usar bloques más grandes o una cola más profunda apenas acelera la unidad.</translation>
    </message>
    <message>
        <source>A rated peak is the best-case speed that the manufacturer quotes, rather than a measurement.</source>
        <translation>Un pico nominal es la velocidad que anuncia el fabricante para el mejor caso, no una medición.</translation>
    </message>
    <message>
        <source>A datasheet is the manufacturer&apos;s list of a drive&apos;s specifications, with its best-case speeds.</source>
        <translation>La ficha técnica es la lista de especificaciones del fabricante, con las velocidades de la unidad en el mejor caso.</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Interfaz</translation>
    </message>
    <message>
        <source>The interface is the type of connection between the drive and the computer, such as SATA, PCIe or USB.</source>
        <translation>La interfaz es el tipo de conexión entre la unidad y el equipo, como SATA, PCIe o USB.</translation>
    </message>
    <message>
        <source>Power-loss protection lets a drive finish saving the data that it has accepted if the power fails.</source>
        <translation>La protección ante cortes de energía permite que la unidad termine de guardar los datos recibidos si se corta la corriente.</translation>
    </message>
    <message>
        <source>The form factor is the drive&apos;s physical size and shape, such as M.2 or 2.5-inch.</source>
        <translation>El formato físico es el tamaño y la forma de la unidad, como M.2 o 2,5 pulgadas.</translation>
    </message>
    <message>
        <source>The write limit is the most data that the test may write, which keeps wear on the drive low.</source>
        <translation>El límite de escritura es la cantidad máxima de datos que puede escribir la prueba, para desgastar poco la unidad.</translation>
    </message>
    <message>
        <source>The engine is the way that Caudal sends requests to the drive; io_uring needs less processor time than threads.</source>
        <translation>El motor es la forma en que Caudal envía las solicitudes a la unidad; io_uring usa menos procesador que los hilos.</translation>
    </message>
    <message>
        <source>The pattern sets whether the test reads or writes, and whether it does so in order or at random positions.</source>
        <translation>El patrón determina si la prueba lee o escribe, y si lo hace en orden o en posiciones aleatorias.</translation>
    </message>
    <message>
        <source>GPU-hours are the number of GPUs multiplied by the hours for which you use them.</source>
        <translation>Las horas de GPU son el número de GPU multiplicado por las horas que se usan.</translation>
    </message>
    <message>
        <source>The workload is the model being trained, which sets how much data each GPU needs every second.</source>
        <translation>La carga de trabajo es el modelo que se entrena, y determina cuántos datos necesita cada GPU por segundo.</translation>
    </message>
    <message>
        <source>The sample size is the size of one item of training data, such as an image.</source>
        <translation>El tamaño de muestra es lo que ocupa un elemento de los datos de entrenamiento, como una imagen.</translation>
    </message>
    <message>
        <source>Storage tier</source>
        <translation>Nivel de almacenamiento</translation>
    </message>
    <message>
        <source>Storage tiers keep busy data on fast, expensive drives (hot) and rarely used data on slow, cheap ones (cold).</source>
        <translation>Los niveles de almacenamiento guardan los datos de uso frecuente en unidades rápidas y caras (caliente) y los de uso ocasional en otras lentas y baratas (frío).</translation>
    </message>
    <message>
        <source>A dataset is the collection of files that a job reads, such as the images used to train a model.</source>
        <translation>Un dataset es el conjunto de archivos que lee una tarea, como las imágenes con las que se entrena un modelo.</translation>
    </message>
    <message>
        <source>Resolution (DPI)</source>
        <translation>Resolución (ppp)</translation>
    </message>
    <message>
        <source>The resolution is the number of pixels in each printed inch, so it sets how large the picture is on paper.</source>
        <translation>La resolución es el número de píxeles por pulgada impresa, y determina el tamaño de la imagen en papel.</translation>
    </message>
    <message>
        <source>The source tells you whether a figure was measured, imported, estimated or quoted by the manufacturer.</source>
        <translation>El origen indica si una cifra fue medida, importada, estimada o publicada por el fabricante.</translation>
    </message>
    <message>
        <source>A fio job file cannot contain the path %1. Go into its folder, and give a plain relative path such as “.”.</source>
        <translation>Un archivo de trabajo de fio no puede contener la ruta %1. Entre en su carpeta e indique una ruta relativa sencilla, como «.».</translation>
    </message>
    <message>
        <source>%1 is only %2 in size, and this test needs to read %3. Choose a larger file.</source>
        <translation>%1 solo ocupa %2, y esta prueba necesita leer %3. Elija un archivo más grande.</translation>
    </message>
    <message>
        <source>The volume that %1 is on accepts only block sizes that are a multiple of %2. Choose one of those.</source>
        <translation>El volumen en el que está %1 solo acepta tamaños de bloque múltiplos de %2. Elija uno de ellos.</translation>
    </message>
    <message>
        <source>Measured figures come from Caudal&apos;s own tests, with direct I/O on incompressible data that was written and synced first. Write speeds include the final flush. The margin of error is half the 95% confidence interval of the mean, from ten equal slices of the test.</source>
        <translation>Las cifras medidas provienen de las pruebas de Caudal, con E/S directa sobre datos incompresibles escritos y sincronizados de antemano. Las velocidades de escritura incluyen el vaciado final de la caché. El margen de error es la mitad del intervalo de confianza del 95&#xa0;% de la media, calculado con diez tramos iguales de la prueba.</translation>
    </message>
    <message>
        <source>Rated figures are the manufacturer&apos;s peak speeds, from the reference given with each drive.</source>
        <translation>Las cifras nominales son las velocidades máximas según el fabricante, tomadas de la referencia indicada con cada unidad.</translation>
    </message>
    <message>
        <source>Load time is the size of the dataset divided by the read speed. 1 MB is a million bytes; block sizes are binary.</source>
        <translation>El tiempo de carga es el tamaño del dataset dividido por la velocidad de lectura. 1 MB es un millón de bytes; los tamaños de bloque son binarios.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>GPU utilisation was under 70% for %1 of the job, and programs were waiting for storage during %2 of that time.</source>
        <translation>El uso de la GPU estuvo por debajo del 70&#xa0;% durante el %1 de la tarea, y en el %2 de ese tiempo hubo programas esperando al almacenamiento.</translation>
    </message>
    <message>
        <source>Caudal needs to watch your job for a few more seconds.</source>
        <translation>Caudal necesita observar su tarea unos segundos más.</translation>
    </message>
    <message>
        <source>GPU utilisation drops while programs wait for storage</source>
        <translation>El uso de la GPU cae mientras los programas esperan al almacenamiento</translation>
    </message>
    <message>
        <source>GPU utilisation drops, but storage is not the cause</source>
        <translation>El uso de la GPU cae, pero no por el almacenamiento</translation>
    </message>
    <message>
        <source>The bottleneck may be the network, or decoding on the processor.</source>
        <translation>El cuello de botella puede estar en la red o en la decodificación que hace el procesador.</translation>
    </message>
    <message>
        <source>You can still see drive activity and I/O wait. To monitor a GPU, Caudal needs the NVIDIA or amdgpu driver.</source>
        <translation>Aun así puede ver la actividad de las unidades y la espera de E/S. Para monitorear una GPU, Caudal necesita el controlador de NVIDIA o amdgpu.</translation>
    </message>
    <message>
        <source>Average speeds</source>
        <translation>Velocidades medias</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>Porcentaje del tiempo</translation>
    </message>
    <message>
        <source>Drive activity and time spent waiting for storage</source>
        <translation>Actividad de las unidades y tiempo de espera por el almacenamiento</translation>
    </message>
    <message>
        <source>Reads plus writes in MB/s on the left axis, and percentages on the right</source>
        <translation>Lectura más escritura en MB/s en el eje izquierdo, y porcentajes en el derecho</translation>
    </message>
    <message>
        <source>Reads and writes combined</source>
        <translation>Suma de lectura y escritura</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Write speed with a full cache</source>
        <translation>Escritura con la caché llena</translation>
    </message>
    <message>
        <source>Warranty (years)</source>
        <translation>Garantía (años)</translation>
    </message>
    <message>
        <source>Storage medium</source>
        <translation>Tipo de soporte</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Consumo (W)</translation>
    </message>
    <message>
        <source>Drive throughput</source>
        <translation>Velocidad de la unidad</translation>
    </message>
    <message>
        <source>GPUs supported</source>
        <translation>GPU que abastece</translation>
    </message>
    <message>
        <source>Running %1 needs %2 from the drive</source>
        <translation>Ejecutar %1 exige %2 a la unidad</translation>
    </message>
    <message>
        <source>GPU utilisation with each drive; a drive keeps up if it reaches %1</source>
        <translation>Uso de la GPU con cada unidad; una unidad sigue el ritmo si alcanza el %1</translation>
    </message>
    <message>
        <source>This estimate divides the drive&apos;s speed by the speed that the GPUs need. It is modelled on MLPerf Storage, but is not an MLPerf result.</source>
        <translation>Esta estimación divide la velocidad de la unidad por la que necesitan las GPU. Se basa en MLPerf Storage, pero no es un resultado de MLPerf.</translation>
    </message>
    <message>
        <source>One epoch with a %1 dataset</source>
        <translation>Una época con un dataset de %1</translation>
    </message>
    <message>
        <source>Training pause</source>
        <translation>Pausa del entrenamiento</translation>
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
        <translation>Un presupuesto de %1 horas de GPU</translation>
    </message>
    <message>
        <source>Epochs within budget</source>
        <translation>Épocas dentro del presupuesto</translation>
    </message>
    <message>
        <source>These figures do not include pauses for checkpoints. CPU core-hours are a separate budget, and cannot be converted into GPU-hours.</source>
        <translation>Estas cifras no incluyen las pausas por checkpoints. Las horas de núcleo de CPU son un presupuesto aparte y no se pueden convertir en horas de GPU.</translation>
    </message>
    <message>
        <source>No single drive in the catalogue meets these needs, but an array of drives might.</source>
        <translation>Ninguna unidad del catálogo cumple estos requisitos por sí sola, pero un conjunto de unidades podría cumplirlos.</translation>
    </message>
    <message numerus="yes">
        <source>%n other drive(s) could not be checked, because a rating is missing.</source>
        <translation>
            <numerusform>No se pudo evaluar %n unidad más porque le falta una cifra nominal.</numerusform>
            <numerusform>No se pudieron evaluar %n unidades más porque les falta una cifra nominal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Price per GPU-hour</source>
        <translation>Precio por hora de GPU</translation>
    </message>
    <message>
        <source>Price per kWh</source>
        <translation>Precio por kWh</translation>
    </message>
    <message>
        <source>Power per GPU (W)</source>
        <translation>Consumo por GPU (W)</translation>
    </message>
    <message>
        <source>Idle GPU power (%)</source>
        <translation>Consumo de GPU inactiva (%)</translation>
    </message>
    <message>
        <source>Drive power if unknown (W)</source>
        <translation>Consumo supuesto de la unidad (W)</translation>
    </message>
    <message>
        <source>Limit on time lost to checkpoints</source>
        <translation>Límite de tiempo perdido en checkpoints</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>%1: %2 is %3 times as fast as %4</source>
        <translation>%1: %2 es %3 veces más rápida que %4</translation>
    </message>
    <message>
        <source>That is %1 compared with %2.</source>
        <translation>El resultado es %1 frente a %2.</translation>
    </message>
    <message>
        <source>This affects: %1.</source>
        <translation>Esto afecta a: %1.</translation>
    </message>
    <message>
        <source>These figures were not all measured in the same way</source>
        <translation>No todas estas cifras se midieron de la misma manera</translation>
    </message>
    <message>
        <source>Figures that do not reflect the drive were left out</source>
        <translation>Se omitieron las cifras que no reflejan el rendimiento de la unidad</translation>
    </message>
    <message>
        <source>It starts at %1, slows down after writing %2, and ends at %3.</source>
        <translation>Empieza a %1, pierde velocidad tras escribir %2 y termina a %3.</translation>
    </message>
    <message>
        <source>The block size, queue depth or number of threads differs, so the comparison is not like for like.</source>
        <translation>El tamaño de bloque, la profundidad de cola o el número de hilos difieren, así que no se comparan en igualdad de condiciones.</translation>
    </message>
    <message>
        <source>The difference is within the margin of error.</source>
        <translation>La diferencia está dentro del margen de error.</translation>
    </message>
    <message>
        <source>There is no reliable read speed for %1</source>
        <translation>No hay una velocidad de lectura confiable para %1</translation>
    </message>
    <message>
        <source>Run a quick test on it, and check any warnings.</source>
        <translation>Haga una prueba rápida en esa unidad y revise las advertencias.</translation>
    </message>
    <message>
        <source>%1 cannot keep up with %2</source>
        <translation>%1 no puede seguir el ritmo de %2</translation>
    </message>
    <message>
        <source>%1 may keep up with %2</source>
        <translation>%1 podría seguir el ritmo de %2</translation>
    </message>
    <message>
        <source>%1 keeps up with %2</source>
        <translation>%1 sigue el ritmo de %2</translation>
    </message>
    <message>
        <source>Give the price per GPU-hour in the same currency as the drives to see when the more expensive one pays for itself.</source>
        <translation>Indique el precio por hora de GPU en la misma moneda que las unidades para ver cuándo se amortiza la más cara.</translation>
    </message>
    <message>
        <source>Checkpoints would use up its rated endurance in %1.</source>
        <translation>Los checkpoints agotarían su durabilidad nominal en %1.</translation>
    </message>
    <message>
        <source>%1 may not be suitable for checkpoints</source>
        <translation>%1 podría no ser adecuada para checkpoints</translation>
    </message>
    <message>
        <source>It uses QLC flash, which is slow once its cache is full and wears out sooner than other types.</source>
        <translation>Usa flash QLC, que es lenta con la caché llena y se desgasta antes que otros tipos.</translation>
    </message>
    <message>
        <source>Time per epoch</source>
        <translation>Tiempo por época</translation>
    </message>
    <message>
        <source>Idle cost per epoch</source>
        <translation>Costo de la espera por época</translation>
    </message>
    <message>
        <source>The costs do not include electricity</source>
        <translation>Los costos no incluyen la electricidad</translation>
    </message>
    <message>
        <source>A GPU-hour costs %1 and a kWh costs %2, but Caudal does not convert currencies. Give both prices in the same one.</source>
        <translation>La hora de GPU cuesta %1 y el kWh cuesta %2, pero Caudal no convierte monedas. Indique ambos precios en la misma.</translation>
    </message>
    <message>
        <source>Use commas between fields and a decimal point, whatever the language</source>
        <translation>Usa comas entre los campos y punto decimal, sea cual sea el idioma</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidad de medida</translation>
    </message>
    <message>
        <source>On the Drives page, one click on a drive&apos;s test button runs a quick test. It ends with a verdict: whether the drive is normal for its type, or slow and most likely why. Caudal writes only a temporary file of its own, and leaves your files alone.</source>
        <translation>En la página Unidades, un clic en el botón de prueba de una unidad inicia una prueba rápida. Al final verá un veredicto: si la unidad rinde lo normal para su tipo o si es lenta, y la causa más probable. Caudal solo escribe un archivo temporal propio y no toca sus archivos.</translation>
    </message>
    <message>
        <source>Run other tests</source>
        <translation>Hacer otras pruebas</translation>
    </message>
    <message>
        <source>“Run a test” has the other tests, such as a long write, read latency or loading your own dataset. Each one shows how long it takes and the most that it will write before you start.</source>
        <translation>En «Hacer una prueba» están las demás pruebas, como una escritura larga, la latencia de lectura o la carga de su propio dataset. Antes de empezar, cada una muestra cuánto dura y cuánto escribirá como máximo.</translation>
    </message>
    <message>
        <source>Choose between drives</source>
        <translation>Elegir entre unidades</translation>
    </message>
    <message>
        <source>You can show each lesson full screen on a projector. Every chart has a table view and can be exported, and every table can be copied into a document.</source>
        <translation>Puede mostrar cada lección en pantalla completa en un proyector. Todos los gráficos tienen una vista de tabla y se pueden exportar, y todas las tablas se pueden copiar a un documento.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Copy the selected table</source>
        <translation>Copiar la tabla seleccionada</translation>
    </message>
    <message>
        <source>The document is a single file, ready to share. It contains no user name, host name or serial number.</source>
        <translation>El documento es un solo archivo, listo para compartir. No contiene nombres de usuario o de equipo ni números de serie.</translation>
    </message>
    <message>
        <source>same as the drive</source>
        <translation>la de la unidad</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>Intervalo entre checkpoints</translation>
    </message>
    <message>
        <source>Archive size</source>
        <translation>Tamaño del archivo histórico</translation>
    </message>
    <message>
        <source>Price per TB, hot tier</source>
        <translation>Precio por TB, nivel caliente</translation>
    </message>
    <message>
        <source>Price per TB, warm tier</source>
        <translation>Precio por TB, nivel templado</translation>
    </message>
    <message>
        <source>Price per TB, cold tier</source>
        <translation>Precio por TB, nivel frío</translation>
    </message>
    <message>
        <source>The hot tier must be this fast for checkpoints to take less than %1 of the training time.</source>
        <translation>El nivel caliente necesita esta velocidad para que los checkpoints ocupen menos del %1 del tiempo de entrenamiento.</translation>
    </message>
    <message>
        <source>Suitable drives in the catalogue</source>
        <translation>Unidades adecuadas del catálogo</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Result file, to share…</source>
        <translation>Archivo del resultado, para compartir…</translation>
    </message>
    <message>
        <source>Samples/s per GPU</source>
        <translation>Muestras/s por GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be saved, and will be lost when you close Caudal</source>
        <translation>
            <numerusform>No se pudo guardar %n resultado, que se perderá al cerrar Caudal</numerusform>
            <numerusform>No se pudieron guardar %n resultados, que se perderán al cerrar Caudal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) skipped, because you already have a copy.</source>
        <translation>
            <numerusform>Se omitió %n resultado porque ya lo tenía.</numerusform>
            <numerusform>Se omitieron %n resultados porque ya los tenía.</numerusform>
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
        <translation>Muestra las unidades del catálogo, o las cifras de una unidad con sus referencias</translation>
    </message>
    <message>
        <source>Also save the result to this file</source>
        <translation>Guarda también el resultado en este archivo</translation>
    </message>
    <message>
        <source>Do not add this run to your saved results</source>
        <translation>No añade esta prueba a sus resultados guardados</translation>
    </message>
    <message>
        <source>The drive&apos;s price, such as 189EUR, or - for none; give one for each run, in order</source>
        <translation>El precio de la unidad, como 189EUR, o - si no tiene; indique uno por resultado, en orden</translation>
    </message>
    <message>
        <source>A custom title</source>
        <translation>Un título personalizado</translation>
    </message>
    <message>
        <source>%1 repeats a result that you already gave, so it is counted only once.</source>
        <translation>%1 repite un resultado que ya indicó, así que se cuenta una sola vez.</translation>
    </message>
    <message>
        <source>Give --price once for each of the %1 runs, in order. Use - for a run with no price.</source>
        <translation>Indique --price una vez por cada uno de los %1 resultados, en orden. Use - para los que no tengan precio.</translation>
    </message>
    <message>
        <source>%1 is left out because it has no completed sequential read test.</source>
        <translation>Se omite %1 porque no tiene una prueba de lectura secuencial completa.</translation>
    </message>
    <message>
        <source>%1 is left out because its read speed does not reflect the drive (%2).</source>
        <translation>Se omite %1 porque su velocidad de lectura no refleja la de la unidad (%2).</translation>
    </message>
    <message>
        <source>Storage layers</source>
        <translation>Capas de almacenamiento</translation>
    </message>
    <message>
        <source>%1 is not a system snapshot. Give the folder that contains sys and proc.</source>
        <translation>%1 no es una instantánea del sistema. Indique la carpeta que contiene sys y proc.</translation>
    </message>
    <message>
        <source>Read a snapshot of sys and proc instead of this computer</source>
        <translation>Lee una instantánea de sys y proc en lugar de este equipo</translation>
    </message>
    <message>
        <source>A SIZE needs a unit, as in 4KiB, 100GB or 1.5TB.</source>
        <translation>Un tamaño (SIZE) debe llevar unidad, como en 4KiB, 100GB o 1,5TB.</translation>
    </message>
    <message>
        <source>Measure how long your own dataset takes to load, without changing it</source>
        <translation>Mide cuánto tarda en cargar su propio dataset, sin modificarlo</translation>
    </message>
    <message>
        <source>Use this capacity instead of the drive&apos;s own</source>
        <translation>Usa esta capacidad en lugar de la de la unidad</translation>
    </message>
    <message>
        <source>Use this endurance rating instead of the drive&apos;s own</source>
        <translation>Usa esta durabilidad nominal en lugar de la de la unidad</translation>
    </message>
    <message>
        <source>The GPU-hours that you have available (default 75000)</source>
        <translation>Las horas de GPU de las que dispone (por defecto, 75000)</translation>
    </message>
    <message>
        <source>That test has its own command: caudal %1</source>
        <translation>Esa prueba tiene su propio comando: caudal %1</translation>
    </message>
    <message>
        <source>--%1 applies only to a custom test. Add --pattern to run one.</source>
        <translation>--%1 solo se aplica a una prueba personalizada. Añada --pattern para hacerla.</translation>
    </message>
    <message>
        <source>--%1 applies to a different test. Add --profile %2 to run that one.</source>
        <translation>--%1 se aplica a otra prueba. Añada --profile %2 para hacerla.</translation>
    </message>
    <message>
        <source>The test to run: %1</source>
        <translation>La prueba que se ejecutará: %1</translation>
    </message>
    <message>
        <source>Print the equivalent fio job file instead of running the test</source>
        <translation>Muestra el archivo de trabajo de fio equivalente en lugar de ejecutar la prueba</translation>
    </message>
    <message>
        <source>Test the drive that a folder is on</source>
        <translation>Prueba la unidad en la que está una carpeta</translation>
    </message>
    <message>
        <source>%1 of %2: nothing will be written.</source>
        <translation>%1 en %2: no se escribirá nada.</translation>
    </message>
    <message>
        <source>%1 of %2: at most %3 will be written.</source>
        <translation>%1 en %2: se escribirá un máximo de %3.</translation>
    </message>
    <message>
        <source>The most data that the test may write</source>
        <translation>La cantidad máxima de datos que puede escribir la prueba</translation>
    </message>
    <message>
        <source>The I/O engine: io_uring (default) or threads</source>
        <translation>El motor de E/S: io_uring (por defecto) o threads</translation>
    </message>
    <message>
        <source>Test whether a drive keeps up with emulated GPUs; modelled on MLPerf Storage</source>
        <translation>Comprueba si una unidad sigue el ritmo de unas GPU emuladas; se basa en MLPerf Storage</translation>
    </message>
    <message>
        <source>0 on success, 1 after a failure, 2 for incorrect usage, 130 when interrupted.</source>
        <translation>0 si termina bien, 1 tras una falla, 2 por uso incorrecto, 130 si se interrumpe.</translation>
    </message>
    <message>
        <source>Your saved results</source>
        <translation>Sus resultados guardados</translation>
    </message>
    <message>
        <source>its JSON has an error after run %1</source>
        <translation>su JSON tiene un error después del resultado %1</translation>
    </message>
    <message>
        <source>Run them again and check fio&apos;s error message.</source>
        <translation>Repítalos y revise el mensaje de error de fio.</translation>
    </message>
    <message>
        <source>The drive that %1 is on reported an input/output error. Back up your important files, then check its cable and its health.</source>
        <translation>La unidad en la que está %1 notificó un error de entrada/salida. Respalde sus archivos importantes y luego revise el cable y el estado de la unidad.</translation>
    </message>
    <message>
        <source>This report&apos;s speeds were corrected by a factor of %1</source>
        <translation>Las velocidades de este informe se corrigieron con un factor de %1</translation>
    </message>
    <message>
        <source>The program that made it divides KiB/s by 1000 and labels the result MB/s. The figures here are true MB/s, so they differ from the report.</source>
        <translation>El programa que lo generó divide los KiB/s por 1000 y presenta el resultado como MB/s. Aquí las cifras están en MB/s reales, por eso difieren de las del informe.</translation>
    </message>
    <message>
        <source>Import Caudal&apos;s results, or reports from CrystalDiskMark, fio and other tools</source>
        <translation>Importa resultados de Caudal o informes de CrystalDiskMark, fio y otras herramientas</translation>
    </message>
    <message>
        <source>Monitoring for %1. Press Ctrl+C to stop sooner.</source>
        <translation>Monitoreando durante %1. Presione Ctrl+C para terminar antes.</translation>
    </message>
    <message>
        <source>a hard disk</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>un disco duro</translation>
    </message>
    <message>
        <source>a SATA SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>un SSD SATA</translation>
    </message>
    <message>
        <source>an NVMe SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>un SSD NVMe</translation>
    </message>
    <message>
        <source>a PCIe %1 SSD</source>
        <comment>a kind of drive, in a sentence</comment>
        <translation>un SSD PCIe %1</translation>
    </message>
    <message>
        <source>%1 of the rated %2</source>
        <translation>%1 de los %2 nominales</translation>
    </message>
    <message>
        <source>%1 of the link&apos;s %2</source>
        <translation>%1 de los %2 del enlace</translation>
    </message>
    <message>
        <source>The link may limit this figure</source>
        <translation>El enlace puede limitar esta cifra</translation>
    </message>
    <message>
        <source>Normal for %1</source>
        <translation>Normal para %1</translation>
    </message>
    <message>
        <source>Slower than %1</source>
        <translation>Más lenta que %1</translation>
    </message>
    <message>
        <source>Faster than %1</source>
        <translation>Más rápida que %1</translation>
    </message>
    <message>
        <source>As fast as %1</source>
        <translation>Tan rápida como %1</translation>
    </message>
    <message>
        <source>It reads at %1, and its datasheet gives %2.</source>
        <translation>Lee a %1, y su ficha técnica indica %2.</translation>
    </message>
    <message>
        <source>It reads at %1, on a link that carries at most %2.</source>
        <translation>Lee a %1, con un enlace que admite como máximo %2.</translation>
    </message>
    <message>
        <source>It reads at %1, and %2 is typical.</source>
        <translation>Lee a %1, y lo habitual es %2.</translation>
    </message>
    <message>
        <source>There is no verdict on this drive yet</source>
        <translation>Aún no hay veredicto sobre esta unidad</translation>
    </message>
    <message>
        <source>A verdict needs its sequential read speed, which the quick test measures.</source>
        <translation>Hace falta su velocidad de lectura secuencial, que se mide en la prueba rápida.</translation>
    </message>
    <message>
        <source>There is no verdict, because the read speed is not the drive&apos;s own</source>
        <translation>No hay veredicto, porque la velocidad de lectura no refleja la de la unidad</translation>
    </message>
    <message>
        <source>This drive reads normally, but writes slowly</source>
        <translation>Esta unidad lee con normalidad, pero escribe despacio</translation>
    </message>
    <message>
        <source>It writes at %1, where %2 or more is usual. A drive that is nearly full, or whose write cache has just been filled, does this: free some space, let it rest and test again.</source>
        <translation>Escribe a %1, cuando lo habitual es %2 o más. Ocurre si la unidad está casi llena o si su caché de escritura acaba de llenarse: libere espacio, déjela reposar y repita la prueba.</translation>
    </message>
    <message>
        <source>There is no verdict, because the test may not show the drive&apos;s full speed</source>
        <translation>No hay veredicto, porque la prueba quizá no muestre toda la velocidad de la unidad</translation>
    </message>
    <message>
        <source>A drive needs several large requests at a time to reach it, as in the quick test.</source>
        <translation>Para alcanzarla, una unidad necesita varias solicitudes grandes a la vez, como en la prueba rápida.</translation>
    </message>
    <message>
        <source>This drive reads more slowly than %1</source>
        <translation>Esta unidad lee más despacio que %1</translation>
    </message>
    <message>
        <source>This drive reads faster than %1</source>
        <translation>Esta unidad lee más rápido que %1</translation>
    </message>
    <message>
        <source>This drive reads as fast as %1</source>
        <translation>Esta unidad lee tan rápido como %1</translation>
    </message>
    <message>
        <source>This volume spans several drives, so no typical range applies to it.</source>
        <translation>Este volumen abarca varias unidades, así que no se le aplica ningún rango habitual.</translation>
    </message>
    <message>
        <source>Caudal does not know what is normal for this model. Attach its datasheet to get a verdict.</source>
        <translation>Caudal no sabe qué es normal en este modelo. Asocie su ficha técnica para obtener un veredicto.</translation>
    </message>
    <message>
        <source>The test found no cause. Let the drive cool and rest, check its connection, and test again.</source>
        <translation>La prueba no encontró la causa. Deje que la unidad se enfríe y repose, revise su conexión y repita la prueba.</translation>
    </message>
    <message>
        <source>The report does not say how the drive was connected, so a slower link may be the cause.</source>
        <translation>El informe no indica cómo estaba conectada la unidad, así que la causa puede ser un enlace más lento.</translation>
    </message>
    <message>
        <source>That need not be a fault: a hard disk is about half as fast on its inner tracks.</source>
        <translation>No tiene por qué ser una falla: en sus pistas interiores, un disco duro rinde cerca de la mitad.</translation>
    </message>
    <message>
        <source>That need not be a fault: small, older and nearly full drives are often slower.</source>
        <translation>No tiene por qué ser una falla: las unidades pequeñas, antiguas o casi llenas suelen ser más lentas.</translation>
    </message>
    <message>
        <source>This drive reads below its rated speed</source>
        <translation>Esta unidad lee por debajo de su velocidad nominal</translation>
    </message>
    <message>
        <source>This drive reads below the typical range</source>
        <translation>Esta unidad lee por debajo del rango habitual</translation>
    </message>
    <message>
        <source>This drive&apos;s speed is normal for %1</source>
        <translation>La velocidad de esta unidad es normal para %1</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed is normal for %1</source>
        <translation>La velocidad de lectura de esta unidad es normal para %1</translation>
    </message>
    <message>
        <source>This drive reads about as fast as its datasheet says</source>
        <translation>Esta unidad lee a una velocidad acorde con su ficha técnica</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed is normal for its link</source>
        <translation>La velocidad de lectura de esta unidad es normal para su enlace</translation>
    </message>
    <message>
        <source>The typical ranges are a rough guide</source>
        <translation>Los rangos habituales son orientativos</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>No se indica</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>This datasheet is for another capacity</source>
        <translation>Esta ficha técnica es de otra capacidad</translation>
    </message>
    <message>
        <source>It describes a drive of %1, and this one holds %2. Speeds vary with capacity, so the verdict does not use it.</source>
        <translation>Describe una unidad de %1, y esta tiene %2. La velocidad varía con la capacidad, así que el veredicto no la usa.</translation>
    </message>
    <message>
        <source>%1 read, %2 write</source>
        <translation>%1 de lectura, %2 de escritura</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Choose from the catalogue…</source>
        <translation>Elegir del catálogo…</translation>
    </message>
    <message>
        <source>Type in a datasheet…</source>
        <translation>Escribir una ficha técnica…</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Find out whether a drive is as fast as it should be. A test writes one temporary file and leaves your files alone.</source>
        <translation>Averigüe si una unidad es tan rápida como debería. La prueba escribe un archivo temporal y no toca los suyos.</translation>
    </message>
    <message>
        <source>Caudal cannot see the drive behind this volume</source>
        <translation>Caudal no puede ver la unidad en la que está este volumen</translation>
    </message>
    <message>
        <source>None of its volumes can be tested. The list below says why.</source>
        <translation>No se puede probar ninguno de sus volúmenes. La lista de abajo indica el motivo.</translation>
    </message>
    <message>
        <source>Writes at most %1 on %2</source>
        <translation>Escribe como máximo %1 en %2</translation>
    </message>
    <message>
        <source>Run the quick test</source>
        <translation>Iniciar la prueba rápida</translation>
    </message>
    <message>
        <source>See the details</source>
        <translation>Ver los detalles</translation>
    </message>
    <message>
        <source>Other tests…</source>
        <translation>Otras pruebas…</translation>
    </message>
    <message numerus="yes">
        <source>%n more volume(s), in RAM or not testable</source>
        <translation>
            <numerusform>%n volumen más, que está en la RAM o no se puede probar</numerusform>
            <numerusform>%n volúmenes más, que están en la RAM o no se pueden probar</numerusform>
        </translation>
    </message>
    <message>
        <source>Not connected to this computer</source>
        <translation>No está conectada a este equipo</translation>
    </message>
    <message>
        <source>Tests of this drive</source>
        <translation>Pruebas de esta unidad</translation>
    </message>
    <message>
        <source>Show earlier tests</source>
        <translation>Mostrar pruebas anteriores</translation>
    </message>
    <message>
        <source>See the drive</source>
        <translation>Ver la unidad</translation>
    </message>
    <message>
        <source>The bottleneck is the slowest part of the path, which sets the speed.</source>
        <translation>El cuello de botella es la parte más lenta del recorrido, la que determina la velocidad.</translation>
    </message>
    <message>
        <source>Speed unknown</source>
        <translation>Velocidad desconocida</translation>
    </message>
    <message>
        <source>Typically %1</source>
        <translation>Habitual: %1</translation>
    </message>
    <message>
        <source>Reads at up to %1</source>
        <translation>Lee a un máximo de %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>A test never changes your files, and you can cancel it at any time.</source>
        <translation>Las pruebas nunca modifican sus archivos, y puede cancelarlas en cualquier momento.</translation>
    </message>
    <message>
        <source>Estimated for a GPU that is busy at least %1 of the time</source>
        <translation>Estimado para una GPU ocupada al menos el %1 del tiempo</translation>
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
        <translation>Tarjeta SD, UHS-I</translation>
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
        <translation>Memoria DDR5</translation>
    </message>
    <message>
        <source>CXL memory</source>
        <translation>Memoria CXL</translation>
    </message>
    <message>
        <source>This is the limit of the connection. Real transfers are slower.</source>
        <translation>Este es el límite de la conexión. Las transferencias reales son más lentas.</translation>
    </message>
    <message>
        <source>This is the peak of one DDR5-4800 module.</source>
        <translation>Este es el pico de un módulo DDR5-4800.</translation>
    </message>
    <message>
        <source>The source gives this figure as an upper limit.</source>
        <translation>La fuente da esta cifra como límite superior.</translation>
    </message>
    <message>
        <source>The source gives one transfer rate for reading and writing.</source>
        <translation>La fuente da una sola velocidad de transferencia para lectura y escritura.</translation>
    </message>
    <message>
        <source>This is a typical figure. The %1, for example, is rated at %2.</source>
        <translation>Es una cifra típica. El modelo %1, por ejemplo, anuncia %2.</translation>
    </message>
    <message>
        <source>This is the figure for the %1.</source>
        <translation>Es la cifra del modelo %1.</translation>
    </message>
    <message>
        <source>It is %1 times as fast as %2.</source>
        <translation>Es %1 veces más rápida que %2.</translation>
    </message>
    <message>
        <source>It is about as fast as %1.</source>
        <translation>Tiene casi la misma velocidad que %1.</translation>
    </message>
    <message>
        <source>%1 is %2 times as fast.</source>
        <translation>%1 es %2 veces más rápida.</translation>
    </message>
    <message>
        <source>There is no figure for: %1.</source>
        <translation>No hay cifra para: %1.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n more drive(s).</source>
        <translation>
            <numerusform>No hay espacio para %n unidad más.</numerusform>
            <numerusform>No hay espacio para %n unidades más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compared with the fastest</source>
        <translation>Respecto a la más rápida</translation>
    </message>
    <message>
        <source>Source details</source>
        <translation>Detalles del origen</translation>
    </message>
    <message>
        <source>The best drives up to %1</source>
        <translation>Las mejores unidades hasta %1</translation>
    </message>
    <message>
        <source>Interface limits</source>
        <translation>Límites de interfaz</translation>
    </message>
    <message>
        <source>%1 reads %2 times as fast as a hard disk</source>
        <translation>%1 lee %2 veces más rápido que un disco duro</translation>
    </message>
    <message>
        <source>%1 writes %2 times as fast as a hard disk</source>
        <translation>%1 escribe %2 veces más rápido que un disco duro</translation>
    </message>
    <message>
        <source>%1 responds %2 times as fast as a hard disk</source>
        <translation>%1 responde %2 veces más rápido que un disco duro</translation>
    </message>
    <message>
        <source>%1 does random reads %2 times as fast as a hard disk</source>
        <translation>%1 hace lecturas aleatorias %2 veces más rápido que un disco duro</translation>
    </message>
    <message>
        <source>Choose some rows to compare</source>
        <translation>Elija las filas que quiere comparar</translation>
    </message>
    <message>
        <source>%1 is about as fast as a hard disk</source>
        <translation>%1 tiene casi la misma velocidad que un disco duro</translation>
    </message>
    <message>
        <source>%1 reaches %2 of the speed of a hard disk</source>
        <translation>%1 alcanza el %2 de la velocidad de un disco duro</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 en %2.</translation>
    </message>
    <message>
        <source>Test result</source>
        <translation>Resultado de prueba</translation>
    </message>
    <message>
        <source>Imported report</source>
        <translation>Informe importado</translation>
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
        <translation>Cada lado de la imagen debe medir de %1 a %2 píxeles, con una resolución de 30 a 2400 ppp.</translation>
    </message>
    <message>
        <source>From a test</source>
        <translation>A partir de una prueba</translation>
    </message>
    <message>
        <source>From an imported report</source>
        <translation>A partir de un informe importado</translation>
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
        <translation>Una escala logarítmica da el mismo espacio a cada salto de diez veces, de modo que las unidades lentas y las rápidas caben en un mismo gráfico.</translation>
    </message>
    <message>
        <source>On a linear scale, a bar twice as long stands for twice as much.</source>
        <translation>En una escala lineal, una barra el doble de larga representa el doble.</translation>
    </message>
    <message>
        <source>The Load times page sets the size of the dataset.</source>
        <translation>El tamaño del dataset se elige en la página Tiempos de carga.</translation>
    </message>
    <message>
        <source>Show your drives</source>
        <translation>Mostrar sus unidades</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Other results</source>
        <translation>Otros resultados</translation>
    </message>
    <message>
        <source>The weights of %1 take up %2.</source>
        <translation>Los pesos de %1 ocupan %2.</translation>
    </message>
    <message>
        <source>%1 takes up %2 once installed.</source>
        <translation>%1 ocupa %2 una vez instalado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n drive(s))</source>
        <translation>
            <numerusform>%1 (%n unidad)</numerusform>
            <numerusform>%1 (%n unidades)</numerusform>
        </translation>
    </message>
    <message>
        <source>With no GPU to wait for, this shows how many the drive could keep busy.</source>
        <translation>Sin ninguna GPU a la que esperar, muestra cuántas podría mantener ocupadas la unidad.</translation>
    </message>
    <message>
        <source>One drive&apos;s best pass is compared with another&apos;s average, which favours the best pass.</source>
        <translation>Se compara la mejor pasada de una unidad con la media de otra, lo que favorece a la mejor pasada.</translation>
    </message>
    <message>
        <source>One drive&apos;s rated peak is compared with another&apos;s measured speed, which favours the rated drive.</source>
        <translation>Se compara el pico nominal de una unidad con la velocidad medida de otra, lo que favorece a la del valor nominal.</translation>
    </message>
    <message>
        <source>It is a virtual or network drive, so it has no typical speed: the host&apos;s limits, its cache and its other users shape these figures.</source>
        <translation>Es una unidad virtual o de red, así que no tiene una velocidad habitual: estas cifras dependen de los límites del anfitrión, de su caché y de sus otros usuarios.</translation>
    </message>
    <message>
        <source>An AI model gathered Caudal&apos;s reference figures and their sources, and no person has checked them. Check a figure against its source before you publish it.</source>
        <translation>Un modelo de IA recopiló las cifras de referencia de Caudal y sus fuentes, y ninguna persona las ha revisado. Antes de publicar una cifra, compruébela en su fuente.</translation>
    </message>
    <message>
        <source>“%1”. Figure made with Caudal %2, %3.</source>
        <translation>«%1». Figura creada con Caudal %2, %3.</translation>
    </message>
    <message>
        <source>Data from: %1</source>
        <translation>Datos de: %1</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Copy references</source>
        <translation>Copiar referencias</translation>
    </message>
    <message>
        <source>How to cite this figure</source>
        <translation>Cómo citar esta figura</translation>
    </message>
    <message>
        <source>Copy citation</source>
        <translation>Copiar cita</translation>
    </message>
    <message>
        <source>The figures in this chart come from these pages.</source>
        <translation>Los datos de este gráfico proceden de estas páginas.</translation>
    </message>
    <message>
        <source>The printed size: column (8.5 cm wide), page (16 cm wide) or slide (16:9)</source>
        <translation>El tamaño impreso: column (8,5 cm de ancho), page (16 cm de ancho) o slide (16:9)</translation>
    </message>
    <message>
        <source>The resolution in DPI (default 200, or 300 with --size)</source>
        <translation>La resolución en ppp (por defecto, 200, o 300 con --size)</translation>
    </message>
    <message>
        <source>Leave the title off, for a figure that will have a caption</source>
        <translation>Omitir el título, para una figura que llevará un pie</translation>
    </message>
    <message>
        <source>Give at most two of --size, --width and --dpi, because they set the third.</source>
        <translation>Indique como máximo dos de las opciones --size, --width y --dpi, porque determinan la tercera.</translation>
    </message>
    <message>
        <source>At this printed size some text is smaller than 7 pt. Make the figure larger, or use --size.</source>
        <translation>Con este tamaño impreso, parte del texto mide menos de 7 pt. Agrande la figura o use --size.</translation>
    </message>
    <message>
        <source>%1: from %2 in %3 to %4 in %5</source>
        <translation>%1: de %2 en %3 a %4 en %5</translation>
    </message>
    <message>
        <source>“%1” was not saved. Give it a name that ends in one of these: %2.</source>
        <translation>No se guardó «%1». Use un nombre con una de estas extensiones: %2.</translation>
    </message>
    <message>
        <source>This table needs %1 in the preamble.</source>
        <translation>Esta tabla necesita %1 en el preámbulo.</translation>
    </message>
    <message>
        <source>Name a table: %1.</source>
        <translation>Indique una tabla: %1.</translation>
    </message>
    <message>
        <source>Export a table as PNG, SVG, PDF, LaTeX, Markdown or CSV</source>
        <translation>Exporta una tabla como PNG, SVG, PDF, LaTeX, Markdown o CSV</translation>
    </message>
    <message>
        <source>The columns to keep, by heading or number, such as drive,load-time or 1,3</source>
        <translation>Las columnas que se conservan, por encabezado o por número, como unidad,tiempo-de-carga o 1,3</translation>
    </message>
    <message>
        <source>PNG is a picture that works in any program.</source>
        <translation>PNG es una imagen que funciona en cualquier programa.</translation>
    </message>
    <message>
        <source>SVG stays sharp at any size, in Word, LibreOffice and on the web.</source>
        <translation>SVG se ve nítido a cualquier tamaño, en Word, LibreOffice y la web.</translation>
    </message>
    <message>
        <source>PDF stays sharp at any size, and is the best choice for a figure in LaTeX.</source>
        <translation>PDF se ve nítido a cualquier tamaño y es la mejor opción para LaTeX.</translation>
    </message>
    <message>
        <source>This table needs the booktabs package in your LaTeX document.</source>
        <translation>Esta tabla necesita el paquete booktabs en su documento LaTeX.</translation>
    </message>
    <message>
        <source>Markdown suits a README, a wiki or a forum.</source>
        <translation>Markdown sirve para un README, una wiki o un foro.</translation>
    </message>
    <message>
        <source>CSV holds the bare numbers, for a spreadsheet or a script.</source>
        <translation>CSV contiene solo los números, para una hoja de cálculo o un script.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm.</source>
        <translation>La figura impresa mide %1 × %2 cm.</translation>
    </message>
    <message>
        <source>It prints at %1 × %2 cm, and has %3 × %4 pixels.</source>
        <translation>La figura impresa mide %1 × %2 cm y tiene %3 × %4 píxeles.</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Fuentes…</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Exportar una figura</translation>
    </message>
    <message>
        <source>Choose where it will go. The preview shows exactly what will be saved.</source>
        <translation>Elija dónde la usará. La vista previa muestra exactamente lo que se guardará.</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>Copiar texto</translation>
    </message>
    <message>
        <source>At this size some text is too small to read in print. Make the figure larger.</source>
        <translation>A este tamaño, parte del texto será ilegible al imprimir. Agrande la figura.</translation>
    </message>
    <message>
        <source>Leave the title off if your document gives the figure a caption.</source>
        <translation>Quite el título si su documento ya pone un pie a la figura.</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Untick one to leave it out, or click its name to rename it.</source>
        <translation>Desmarque una para omitirla o pulse su nombre para cambiarlo.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Tick at least one row.</source>
        <translation>Marque al menos una fila.</translation>
    </message>
    <message>
        <source>Tick at least one column.</source>
        <translation>Marque al menos una columna.</translation>
    </message>
    <message>
        <source>Column</source>
        <comment>figure size</comment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Page</source>
        <comment>figure size</comment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Slide</source>
        <comment>figure size</comment>
        <translation>Diapositiva</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>figure size</comment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Tamaño libre</translation>
    </message>
    <message>
        <source>The reference figures are typical peaks.</source>
        <translation>Las cifras de referencia son picos típicos.</translation>
    </message>
    <message>
        <source>Percentages are of the fastest drive&apos;s speed.</source>
        <translation>Los porcentajes se refieren a la velocidad de la unidad más rápida.</translation>
    </message>
    <message>
        <source>The sizes of language models</source>
        <translation>Los tamaños de los modelos de lenguaje</translation>
    </message>
    <message>
        <source>The size of %1</source>
        <translation>El tamaño de %1</translation>
    </message>
    <message>
        <source>A chart lists its own references under its Sources button, and a drive in the catalogue lists them in its details. These are the sources of the other figures.</source>
        <translation>Cada gráfico muestra sus referencias con el botón Fuentes, y cada unidad del catálogo, en sus detalles. Estas son las fuentes de las demás cifras.</translation>
    </message>
    <message>
        <source>Shorten the author to %1 characters or fewer.</source>
        <translation>Acorte el autor a %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Shorten the note to %1 characters or fewer.</source>
        <translation>Acorte la nota a %1 caracteres como máximo.</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The full report has %n more caveat(s).</source>
        <translation>
            <numerusform>El informe completo tiene %n salvedad más.</numerusform>
            <numerusform>El informe completo tiene %n salvedades más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The full report has the details.</source>
        <translation>Los detalles están en el informe completo.</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Salvedades</translation>
    </message>
    <message>
        <source>Detailed results</source>
        <translation>Resultados detallados</translation>
    </message>
    <message>
        <source>A one-page summary has room for %1 drives, and you chose %2. Choose fewer, or make the full report.</source>
        <translation>En un resumen de una página caben %1 unidades y se han elegido %2. Elija menos o genere el informe completo.</translation>
    </message>
    <message>
        <source>Your own note, shown after the conclusion</source>
        <translation>Una nota propia, que aparece tras la conclusión</translation>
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
        <translation>Resumen de una página</translation>
    </message>
    <message>
        <source>This does not fit on one page at a readable size. Shorten the note or the title, or choose fewer drives.</source>
        <translation>Esto no cabe en una página con un tamaño legible. Acorte la nota o el título, o elija menos unidades.</translation>
    </message>
    <message>
        <source>--summary has fixed contents, so it takes neither --sections nor the options of a plan.</source>
        <translation>--summary tiene un contenido fijo, por lo que no admite --sections ni las opciones de un plan.</translation>
    </message>
    <message>
        <source>The author, shown under the title</source>
        <translation>El autor, que aparece bajo el título</translation>
    </message>
    <message>
        <source>The sections to include, separated by commas: %1</source>
        <translation>Las secciones que se incluyen, separadas por comas: %1</translation>
    </message>
    <message>
        <source>Its speeds were measured in a review, and are not the maker&apos;s.</source>
        <translation>Sus velocidades se midieron en un análisis y no son las del fabricante.</translation>
    </message>
    <message>
        <source>data was lost</source>
        <translation>se perdieron datos</translation>
    </message>
    <message>
        <source>This drive returned different data from what was written</source>
        <translation>Esta unidad devolvió datos distintos de los que se escribieron</translation>
    </message>
    <message>
        <source>It may be counterfeit or failing, so its speeds are kept out of verdicts. Copy your files from it now, and then run the data check to see how much it really holds.</source>
        <translation>Puede ser falsificada o estar fallando, así que sus velocidades quedan fuera de los veredictos. Copie ahora sus archivos a otro lugar y luego haga la comprobación de datos para ver cuánto guarda en realidad.</translation>
    </message>
    <message>
        <source>Read speed</source>
        <translation>Velocidad de lectura</translation>
    </message>
    <message>
        <source>Intact data</source>
        <translation>Datos intactos</translation>
    </message>
    <message>
        <source>Lost data</source>
        <translation>Datos perdidos</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>The data in the order in which it was written, with the speed along it</source>
        <translation>Los datos en el orden en que se escribieron, con la velocidad en cada tramo</translation>
    </message>
    <message>
        <source>Small losses are drawn wider, so that they show.</source>
        <translation>Las pérdidas pequeñas se dibujan más anchas para que se vean.</translation>
    </message>
    <message>
        <source>Map of the data check</source>
        <translation>Mapa de la comprobación de datos</translation>
    </message>
    <message>
        <source>This drive claims %1 and holds about %2</source>
        <translation>Esta unidad declara %1 y guarda cerca de %2</translation>
    </message>
    <message>
        <source>This drive writes new data over older data</source>
        <translation>Esta unidad escribe los datos nuevos sobre los anteriores</translation>
    </message>
    <message>
        <source>This drive holds less than it claims</source>
        <translation>Esta unidad guarda menos de lo que declara</translation>
    </message>
    <message>
        <source>This drive damaged some of the data written to it</source>
        <translation>Esta unidad dañó parte de los datos que se escribieron en ella</translation>
    </message>
    <message>
        <source>Of the %1 checked, %2 did not read back as written.</source>
        <translation>De %1 comprobados, %2 no se leyeron tal como se escribieron.</translation>
    </message>
    <message>
        <source>Whatever is written past its real capacity is lost, as on a counterfeit drive.</source>
        <translation>Todo lo que se escribe más allá de su capacidad real se pierde, como en una unidad falsificada.</translation>
    </message>
    <message>
        <source>Whatever is written past its real capacity replaces other data, as on a counterfeit drive.</source>
        <translation>Todo lo que se escribe más allá de su capacidad real reemplaza otros datos, como en una unidad falsificada.</translation>
    </message>
    <message>
        <source>The check stopped early, since the fault was already clear.</source>
        <translation>La comprobación terminó antes, porque el fallo ya era evidente.</translation>
    </message>
    <message>
        <source>Copy your files from it, make sure that they open, and return it.</source>
        <translation>Copie sus archivos a otro lugar, compruebe que se abren y devuelva la unidad.</translation>
    </message>
    <message>
        <source>Copy your files from it now. Then check it again with another cable, port or card reader, and replace it if the errors come back.</source>
        <translation>Copie ahora sus archivos a otro lugar. Después compruebe la unidad de nuevo con otro cable, puerto o lector de tarjetas, y reemplácela si los errores se repiten.</translation>
    </message>
    <message>
        <source>Nothing had been read back yet, so it says nothing about this drive.</source>
        <translation>Aún no se había leído nada, así que no dice nada sobre esta unidad.</translation>
    </message>
    <message>
        <source>The %1 read back so far had no errors, which says nothing about the rest.</source>
        <translation>No hubo errores en lo leído hasta entonces (%1), lo que no dice nada sobre el resto.</translation>
    </message>
    <message>
        <source>The data check was cancelled</source>
        <translation>Se canceló la comprobación de datos</translation>
    </message>
    <message>
        <source>No errors in the %1 that was checked</source>
        <translation>Sin errores en la parte comprobada (%1)</translation>
    </message>
    <message>
        <source>That is only part of the %1 that was free. A counterfeit drive fails only past its real capacity, so check all of the free space to rule that out.</source>
        <translation>Es solo una parte del espacio libre (%1). Una unidad falsificada solo falla más allá de su capacidad real, así que compruebe todo el espacio libre para descartarlo.</translation>
    </message>
    <message>
        <source>All %1 read back exactly as written</source>
        <translation>Todos los datos (%1) se leyeron tal como se escribieron</translation>
    </message>
    <message>
        <source>The free space holds data correctly. The rest of this drive&apos;s %1 was not checked.</source>
        <translation>El espacio libre guarda bien los datos. No se comprobó el resto de esta unidad de %1.</translation>
    </message>
    <message>
        <source>The free space holds data correctly, with no sign of a false capacity.</source>
        <translation>El espacio libre guarda bien los datos, sin señales de una capacidad falsa.</translation>
    </message>
    <message>
        <source>Free space: %1</source>
        <translation>Espacio libre: %1</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Comprobado: %1</translation>
    </message>
    <message>
        <source>Average write speed</source>
        <translation>Velocidad media de escritura</translation>
    </message>
    <message>
        <source>Average read speed</source>
        <translation>Velocidad media de lectura</translation>
    </message>
    <message>
        <source>If this drive is counterfeit, filling it can destroy the files that are already on it, so copy them somewhere else first.</source>
        <translation>Si esta unidad es falsificada, llenarla puede destruir los archivos que ya contiene, así que cópielos antes a otro lugar.</translation>
    </message>
    <message>
        <source>End the data check at the first sign of lost data</source>
        <translation>Terminar la comprobación de datos al primer indicio de datos perdidos</translation>
    </message>
    <message>
        <source>Writing test data</source>
        <translation>Escritura de los datos de prueba</translation>
    </message>
    <message>
        <source>Every sector gets data of its own, so a lost or misplaced one will show.</source>
        <translation>Cada sector recibe datos distintos, así que se notará si alguno se pierde o cambia de lugar.</translation>
    </message>
    <message>
        <source>Reading it back</source>
        <translation>Lectura de lo escrito</translation>
    </message>
    <message>
        <source>Every byte is read from the drive and compared with what was written.</source>
        <translation>Cada byte se lee de la unidad y se compara con lo que se escribió.</translation>
    </message>
    <message>
        <source>Data check</source>
        <translation>Comprobación de datos</translation>
    </message>
    <message>
        <source>Does it really hold what it claims?</source>
        <translation>¿Tiene de verdad la capacidad que anuncia?</translation>
    </message>
    <message>
        <source>Fills the free space and reads it all back, to expose a counterfeit or faulty drive.</source>
        <translation>Llena el espacio libre y vuelve a leerlo todo, para descubrir si la unidad es falsa o defectuosa.</translation>
    </message>
    <message>
        <source>%1 holds no health figures, because smartctl failed: “%2”. Run it as root, and add -d sat for a drive in a USB enclosure.</source>
        <translation>%1 no contiene datos de salud porque smartctl falló: «%2». Ejecútelo como root y añada -d sat si la unidad está en una carcasa USB.</translation>
    </message>
    <message>
        <source>Its own self-check has raised the alarm.</source>
        <translation>Su autodiagnóstico ha dado la alarma.</translation>
    </message>
    <message numerus="yes">
        <source>It has replaced %Ln bad sector(s).</source>
        <translation>
            <numerusform>Ha reemplazado %Ln sector defectuoso.</numerusform>
            <numerusform>Ha reemplazado %Ln sectores defectuosos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot read %Ln sector(s).</source>
        <translation>
            <numerusform>No puede leer %Ln sector.</numerusform>
            <numerusform>No puede leer %Ln sectores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has had %Ln error(s) that it could not correct.</source>
        <translation>
            <numerusform>Ha tenido %Ln error que no pudo corregir.</numerusform>
            <numerusform>Ha tenido %Ln errores que no pudo corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is running out of spare blocks.</source>
        <translation>Se está quedando sin bloques de reserva.</translation>
    </message>
    <message>
        <source>Its flash has used %1 of its rated life.</source>
        <translation>Su memoria flash ha consumido el %1 de su vida útil nominal.</translation>
    </message>
    <message>
        <source>It is outside its safe temperature range, so check its cooling.</source>
        <translation>Está fuera de su rango seguro de temperatura, así que revise su refrigeración.</translation>
    </message>
    <message>
        <source>Caudal is still reading it.</source>
        <translation>Caudal todavía la está leyendo.</translation>
    </message>
    <message>
        <source>Caudal reads health from the UDisks 2 service, which is missing or not running.</source>
        <translation>Caudal lee la salud con el servicio UDisks 2, que no está instalado o no está en marcha.</translation>
    </message>
    <message>
        <source>The UDisks 2 service, which reads health for Caudal, did not answer.</source>
        <translation>El servicio UDisks 2, que lee la salud para Caudal, no respondió.</translation>
    </message>
    <message>
        <source>This computer&apos;s UDisks is too old: NVMe drives need version 2.10 or later.</source>
        <translation>El UDisks de este equipo es demasiado antiguo: las unidades NVMe necesitan la versión 2.10 o posterior.</translation>
    </message>
    <message>
        <source>UDisks cannot see past this drive&apos;s USB bridge. smartctl can read most enclosures, but few USB sticks report their health.</source>
        <translation>UDisks no ve más allá del puente USB de esta unidad. smartctl puede leer la mayoría de las carcasas, pero pocas memorias USB informan de su salud.</translation>
    </message>
    <message>
        <source>This is a virtual disk. Only its host can see the health of the real drives.</source>
        <translation>Este es un disco virtual. Solo su anfitrión puede ver la salud de las unidades reales.</translation>
    </message>
    <message>
        <source>SMART, the drive&apos;s health reporting, is turned off.</source>
        <translation>SMART, el informe de salud de la unidad, está desactivado.</translation>
    </message>
    <message>
        <source>UDisks has not read this drive yet. It may be asleep, and Caudal does not wake it.</source>
        <translation>UDisks aún no ha leído esta unidad. Puede estar en reposo, y Caudal no la despierta.</translation>
    </message>
    <message>
        <source>Memory cards have no standard health report.</source>
        <translation>Las tarjetas de memoria no tienen un informe de salud estándar.</translation>
    </message>
    <message>
        <source>UDisks cannot read the health of this kind of drive.</source>
        <translation>UDisks no puede leer la salud de este tipo de unidad.</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>health</comment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>This drive is in good health</source>
        <translation>Esta unidad tiene buena salud</translation>
    </message>
    <message>
        <source>It reports no faults. A drive can still fail without warning, so keep a backup.</source>
        <translation>No informa de ningún fallo. Aun así, una unidad puede fallar sin aviso, así que tenga una copia de seguridad.</translation>
    </message>
    <message>
        <source>Keep a backup, and replace the drive if this gets worse.</source>
        <translation>Tenga una copia de seguridad y cambie la unidad si esto empeora.</translation>
    </message>
    <message>
        <source>This drive&apos;s health needs attention</source>
        <translation>La salud de esta unidad requiere atención</translation>
    </message>
    <message>
        <source>Copy your files off it now, before any test, and replace it.</source>
        <translation>Copie sus archivos a otro lugar ahora, antes de cualquier prueba, y cámbiela.</translation>
    </message>
    <message>
        <source>This drive reports that it is failing</source>
        <translation>Esta unidad avisa de que está fallando</translation>
    </message>
    <message>
        <source>This drive&apos;s health is unknown</source>
        <translation>Se desconoce la salud de esta unidad</translation>
    </message>
    <message>
        <source>It reports too little to judge by.</source>
        <translation>Da muy pocos datos para juzgarla.</translation>
    </message>
    <message>
        <source>Life used</source>
        <translation>Vida útil consumida</translation>
    </message>
    <message>
        <source>The drive&apos;s own estimate of the wear on its flash.</source>
        <translation>El desgaste de su memoria flash, según la propia unidad.</translation>
    </message>
    <message>
        <source>Data written</source>
        <translation>Datos escritos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>All that was ever written to it, against its rated endurance.</source>
        <translation>Todo lo que se ha escrito en ella, frente a su durabilidad nominal.</translation>
    </message>
    <message>
        <source>All that was ever written to it.</source>
        <translation>Todo lo que se ha escrito en ella.</translation>
    </message>
    <message>
        <source>Powered on</source>
        <translation>Tiempo encendida</translation>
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
        <translation>Cuánto ha funcionado desde que se fabricó.</translation>
    </message>
    <message>
        <source>Its temperature when the figures were read.</source>
        <translation>Su temperatura cuando se leyeron los datos.</translation>
    </message>
    <message>
        <source>Spare blocks left</source>
        <translation>Bloques de reserva</translation>
    </message>
    <message>
        <source>The reserve that replaces worn flash.</source>
        <translation>Lo que queda para reemplazar la memoria flash gastada.</translation>
    </message>
    <message>
        <source>Media errors</source>
        <translation>Errores del medio</translation>
    </message>
    <message>
        <source>Times that it could not recover stored data.</source>
        <translation>Las veces que no pudo recuperar datos guardados.</translation>
    </message>
    <message>
        <source>Replaced sectors</source>
        <translation>Sectores reasignados</translation>
    </message>
    <message>
        <source>Bad sectors that it has swapped for spare ones.</source>
        <translation>Sectores defectuosos que ha cambiado por otros de reserva.</translation>
    </message>
    <message>
        <source>Unreadable sectors</source>
        <translation>Sectores ilegibles</translation>
    </message>
    <message>
        <source>Bad sectors that it has not replaced yet. Their data may be lost.</source>
        <translation>Sectores defectuosos que aún no ha reemplazado. Sus datos pueden haberse perdido.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Open the file…</source>
        <translation>Abrir el archivo…</translation>
    </message>
    <message>
        <source>Run this in a terminal, and open the file that it saves:</source>
        <translation>Ejecute esto en una terminal y abra el archivo que guarda:</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>As recorded by its last test</source>
        <translation>Según su última prueba</translation>
    </message>
    <message>
        <source>%1 holds a drive&apos;s health, not its speed. Read it with: caudal health FILE</source>
        <translation>%1 contiene la salud de una unidad, no su velocidad. Léalo con: caudal health ARCHIVO</translation>
    </message>
    <message>
        <source>%1 (%2 already used)</source>
        <translation>%1 (%2 ya consumido)</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Precaución</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Fallando</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>If smartctl does not know the bridge, add -d sat for a SATA drive. For NVMe, add -d sntrealtek, -d sntjmicron or -d sntasmedia.</source>
        <translation>Si smartctl no reconoce el puente, añada -d sat para una unidad SATA. Para NVMe, añada -d sntrealtek, -d sntjmicron o -d sntasmedia.</translation>
    </message>
    <message>
        <source>Health of %1</source>
        <translation>Salud de %1</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>Salud: %1</translation>
    </message>
    <message>
        <source>What these mean</source>
        <translation>Qué significan</translation>
    </message>
    <message>
        <source>To read it with smartctl, run:</source>
        <translation>Para leerla con smartctl, ejecute:</translation>
    </message>
    <message>
        <source>In a sample from all over the test file, %1 of the data was wrong.</source>
        <translation>En una muestra de todo el archivo de prueba, el %1 de los datos era incorrecto.</translation>
    </message>
    <message>
        <source>The data check could not vouch for this drive</source>
        <translation>La comprobación de datos no pudo dar fe de esta unidad</translation>
    </message>
    <message>
        <source>It found no errors, but the data was read back from RAM and not from the drive.</source>
        <translation>No encontró errores, pero los datos se leyeron de la RAM y no de la unidad.</translation>
    </message>
    <message>
        <source>Another test found this on %1.</source>
        <translation>Otra prueba lo detectó el %1.</translation>
    </message>
    <message>
        <source>Back up this drive before the data check</source>
        <translation>Haga una copia de seguridad antes de la comprobación de datos</translation>
    </message>
    <message>
        <source>%1 loses data</source>
        <translation>%1 pierde datos</translation>
    </message>
    <message>
        <source>This drive has already lost data. Let the check finish to see how much it holds, or cancel it now.</source>
        <translation>Esta unidad ya perdió datos. Deje que la comprobación termine para ver cuánto guarda, o cancélela ahora.</translation>
    </message>
    <message>
        <source>%1 lost, of %2 checked</source>
        <translation>%1 perdidos, de %2 comprobados</translation>
    </message>
    <message>
        <source>The spot check failed</source>
        <translation>Falló la comprobación por muestreo</translation>
    </message>
    <message>
        <source>Fills the free space</source>
        <translation>Llena el espacio libre</translation>
    </message>
    <message>
        <source>Some data did not read back as it was written. The test goes on, to find out how much.</source>
        <translation>Parte de los datos no se leyó tal como se escribió. La prueba continúa para averiguar cuántos.</translation>
    </message>
    <message>
        <source>The health figures are the drive&apos;s own SMART counters.</source>
        <translation>Los datos de salud son los contadores SMART de la propia unidad.</translation>
    </message>
    <message>
        <source>Speed was measured with large sequential requests on a temporary file.</source>
        <translation>La velocidad se midió con solicitudes secuenciales grandes sobre un archivo temporal.</translation>
    </message>
    <message>
        <source>The datasheet is that of the %1 (%2).</source>
        <translation>La ficha técnica es la del modelo %1 (%2).</translation>
    </message>
    <message>
        <source>The buyer typed in the advertised speeds.</source>
        <translation>Las velocidades anunciadas las introdujo el comprador.</translation>
    </message>
    <message>
        <source>To check the data, Caudal wrote a different pattern to each position, read it back and compared it. F3 or H2testw can repeat this check.</source>
        <translation>Para comprobar los datos, Caudal escribió un patrón distinto en cada posición, lo volvió a leer y lo comparó. La comprobación se puede repetir con F3 o H2testw.</translation>
    </message>
    <message>
        <source>Made with Caudal %1, which is free software.</source>
        <translation>Hecho con Caudal %1, que es software libre.</translation>
    </message>
    <message>
        <source>Firmware %1</source>
        <translation>Firmware %1</translation>
    </message>
    <message>
        <source>Drive check: %1</source>
        <translation>Revisión de la unidad: %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>Lo que no se comprobó</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a part of a check</comment>
        <translation>No superada</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>No concluyente</translation>
    </message>
    <message>
        <source>Partly checked</source>
        <translation>Comprobada en parte</translation>
    </message>
    <message>
        <source>Hours powered on: %1.</source>
        <translation>Horas de funcionamiento: %1.</translation>
    </message>
    <message>
        <source>Data written: %1.</source>
        <translation>Datos escritos: %1.</translation>
    </message>
    <message>
        <source>Power cycles: %1.</source>
        <translation>Ciclos de encendido: %1.</translation>
    </message>
    <message>
        <source>Life used: %1.</source>
        <translation>Vida útil consumida: %1.</translation>
    </message>
    <message>
        <source>Reallocated sectors: %1.</source>
        <translation>Sectores reasignados: %1.</translation>
    </message>
    <message>
        <source>Pending sectors: %1.</source>
        <translation>Sectores pendientes: %1.</translation>
    </message>
    <message>
        <source>Media errors: %1.</source>
        <translation>Errores del medio: %1.</translation>
    </message>
    <message>
        <source>The drive itself reports that it is failing</source>
        <translation>La propia unidad informa de que está fallando</translation>
    </message>
    <message>
        <source>The drive reports damage or wear</source>
        <translation>La unidad informa de daños o desgaste</translation>
    </message>
    <message>
        <source>Its counters show more use than factory testing explains</source>
        <translation>Sus contadores muestran más uso del que explican las pruebas de fábrica</translation>
    </message>
    <message>
        <source>It has been used before, and reports no faults</source>
        <translation>Ya se ha usado y no informa de ningún fallo</translation>
    </message>
    <message>
        <source>It reports no faults, but has no counters of use</source>
        <translation>No informa de ningún fallo, pero no tiene contadores de uso</translation>
    </message>
    <message>
        <source>Caudal could not tell whether it has been used before.</source>
        <translation>Caudal no pudo saber si ya se había usado.</translation>
    </message>
    <message>
        <source>It reports no faults and no sign of earlier use</source>
        <translation>No informa de fallos ni muestra señales de uso previo</translation>
    </message>
    <message>
        <source>No health data came through its USB connection</source>
        <translation>No llegaron datos de salud por su conexión USB</translation>
    </message>
    <message>
        <source>No health data was available</source>
        <translation>No había datos de salud disponibles</translation>
    </message>
    <message>
        <source>Memory sticks and cards have none, and many enclosures hide it.</source>
        <translation>Las memorias USB y las tarjetas no los tienen, y muchas carcasas los ocultan.</translation>
    </message>
    <message>
        <source>Its health and earlier use were not checked.</source>
        <translation>No se comprobaron su salud ni su uso previo.</translation>
    </message>
    <message>
        <source>It reads at %1.</source>
        <translation>Lee a %1.</translation>
    </message>
    <message>
        <source>It writes at %1, and its datasheet gives %2.</source>
        <translation>Escribe a %1, y su ficha técnica indica %2.</translation>
    </message>
    <message>
        <source>It writes at %1.</source>
        <translation>Escribe a %1.</translation>
    </message>
    <message>
        <source>Its speed was not compared with a datasheet.</source>
        <translation>Su velocidad no se comparó con una ficha técnica.</translation>
    </message>
    <message>
        <source>A virtual or network drive has no rated speed</source>
        <translation>Una unidad virtual o de red no tiene velocidad nominal</translation>
    </message>
    <message>
        <source>There is no datasheet to compare it with</source>
        <translation>No hay una ficha técnica con la que compararla</translation>
    </message>
    <message>
        <source>Its speed was not measured.</source>
        <translation>No se midió su velocidad.</translation>
    </message>
    <message>
        <source>This step was skipped or did not finish</source>
        <translation>Este paso se omitió o no terminó</translation>
    </message>
    <message>
        <source>The test did not give a speed that can be trusted</source>
        <translation>La prueba no dio una velocidad fiable</translation>
    </message>
    <message>
        <source>The connection limits its speed, which is not the drive&apos;s fault</source>
        <translation>La conexión limita su velocidad, y eso no es culpa de la unidad</translation>
    </message>
    <message>
        <source>Its top speed could not be measured on this connection.</source>
        <translation>No se pudo medir su velocidad máxima con esta conexión.</translation>
    </message>
    <message>
        <source>It reads far below its rated speed</source>
        <translation>Lee muy por debajo de su velocidad nominal</translation>
    </message>
    <message>
        <source>Make sure that the datasheet is the one for this model.</source>
        <translation>Asegúrese de que la ficha técnica sea la de este modelo.</translation>
    </message>
    <message>
        <source>It reads below its rated speed, but not enough to be a fault</source>
        <translation>Lee por debajo de su velocidad nominal, pero no tanto como para ser un defecto</translation>
    </message>
    <message>
        <source>Its real capacity was not checked.</source>
        <translation>No se comprobó su capacidad real.</translation>
    </message>
    <message>
        <source>If you can, rule out the cable or the card reader by trying another one.</source>
        <translation>Si puede, pruebe con otro cable u otro lector de tarjetas para descartarlos.</translation>
    </message>
    <message>
        <source>The data may have come back from RAM instead of the drive</source>
        <translation>Puede que los datos se leyeran de la RAM y no de la unidad</translation>
    </message>
    <message>
        <source>The data check covered only %1 of its capacity.</source>
        <translation>La comprobación de datos abarcó solo el %1 de su capacidad.</translation>
    </message>
    <message>
        <source>A counterfeit drive could pass too, since it fails only when it is fuller.</source>
        <translation>Una unidad falsificada también podría pasar, porque solo falla cuando está más llena.</translation>
    </message>
    <message>
        <source>To rule that out, empty the drive and check all of its free space.</source>
        <translation>Para descartarlo, vacíe la unidad y compruebe todo su espacio libre.</translation>
    </message>
    <message>
        <source>That is %1 of its capacity.</source>
        <translation>Es el %1 de su capacidad.</translation>
    </message>
    <message>
        <source>Return it, because it holds less than it claims</source>
        <translation>Devuélvala, porque guarda menos de lo que declara</translation>
    </message>
    <message>
        <source>Return it, because it is failing</source>
        <translation>Devuélvala, porque está fallando</translation>
    </message>
    <message>
        <source>This drive is failing</source>
        <translation>Esta unidad está fallando</translation>
    </message>
    <message>
        <source>Return it, because it loses data</source>
        <translation>Devuélvala, porque pierde datos</translation>
    </message>
    <message>
        <source>This drive loses data</source>
        <translation>Esta unidad pierde datos</translation>
    </message>
    <message>
        <source>Return it, because it is damaged or worn out</source>
        <translation>Devuélvala, porque está dañada o desgastada</translation>
    </message>
    <message>
        <source>This drive is damaged or worn out</source>
        <translation>Esta unidad está dañada o desgastada</translation>
    </message>
    <message>
        <source>Return it, because it is not new</source>
        <translation>Devuélvala, porque no es nueva</translation>
    </message>
    <message>
        <source>This drive is not new</source>
        <translation>Esta unidad no es nueva</translation>
    </message>
    <message>
        <source>Return it, because it is much slower than advertised</source>
        <translation>Devuélvala, porque es mucho más lenta de lo anunciado</translation>
    </message>
    <message>
        <source>This drive is much slower than advertised</source>
        <translation>Esta unidad es mucho más lenta de lo anunciado</translation>
    </message>
    <message>
        <source>There is no verdict yet, because a test needs to be repeated</source>
        <translation>Aún no hay veredicto, porque hay que repetir una prueba</translation>
    </message>
    <message>
        <source>There is no verdict yet, because too little was checked</source>
        <translation>Aún no hay veredicto, porque se comprobó demasiado poco</translation>
    </message>
    <message>
        <source>Health and earlier use</source>
        <translation>Salud y uso previo</translation>
    </message>
    <message>
        <source>This volume spans several drives, so Caudal cannot judge any one of them.</source>
        <translation>Este volumen abarca varias unidades, así que Caudal no puede evaluar ninguna por separado.</translation>
    </message>
    <message>
        <source>It passed all three checks.</source>
        <translation>Superó las tres comprobaciones.</translation>
    </message>
    <message>
        <source>It passed everything that Caudal could check.</source>
        <translation>Superó todo lo que Caudal pudo comprobar.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Quédesela</translation>
    </message>
    <message>
        <source>Copy any files that you need from it, and send the report to the seller.</source>
        <translation>Copie los archivos que necesite y envíe el informe al vendedor.</translation>
    </message>
    <message>
        <source>The checks found no fault in this drive</source>
        <translation>Las comprobaciones no encontraron ningún defecto en esta unidad</translation>
    </message>
    <message>
        <source>The results below are the grounds for returning it.</source>
        <translation>Los resultados siguientes son el motivo de la devolución.</translation>
    </message>
    <message>
        <source>Type in the advertised speeds…</source>
        <translation>Escribir las velocidades anunciadas…</translation>
    </message>
    <message>
        <source>Start the check</source>
        <translation>Iniciar la revisión</translation>
    </message>
    <message>
        <source>I bought it used, or have already used it</source>
        <translation>La compré usada o ya la he usado</translation>
    </message>
    <message>
        <source>Check a new drive</source>
        <translation>Revisar una unidad nueva</translation>
    </message>
    <message>
        <source>Find out whether to keep it, while you can still return it.</source>
        <translation>Averigüe si le conviene quedársela, mientras aún puede devolverla.</translation>
    </message>
    <message>
        <source>Caudal reads the drive&apos;s own record of faults, hours and data written.</source>
        <translation>Caudal lee el registro de fallos, horas y datos escritos de la propia unidad.</translation>
    </message>
    <message>
        <source>Caudal fills the drive and reads it all back. Only a full check can rule out a false capacity.</source>
        <translation>Caudal llena la unidad y vuelve a leerlo todo. Solo una comprobación completa descarta una capacidad falsa.</translation>
    </message>
    <message>
        <source>All of the free space</source>
        <translation>Todo el espacio libre</translation>
    </message>
    <message>
        <source>Only this much:</source>
        <translation>Solo esta cantidad:</translation>
    </message>
    <message>
        <source>Amount to check</source>
        <translation>Cantidad que se comprueba</translation>
    </message>
    <message>
        <source>The quick test is compared with the link and with this datasheet: %1.</source>
        <translation>La prueba rápida se compara con el enlace y con esta ficha técnica: %1.</translation>
    </message>
    <message>
        <source>Caudal has no datasheet for this drive. Give it one to find out whether the drive is as fast as advertised.</source>
        <translation>Caudal no tiene la ficha técnica de esta unidad. Indique una para saber si es tan rápida como se anuncia.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Omitir este paso</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Some data did not read back as written.</source>
        <translation>Algunos datos no se leyeron tal como se escribieron.</translation>
    </message>
    <message>
        <source>It was sold as new</source>
        <translation>Se vendió como nueva</translation>
    </message>
    <message>
        <source>I bought it used</source>
        <translation>La compré usada</translation>
    </message>
    <message>
        <source>Read it with smartctl</source>
        <translation>Leerla con smartctl</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Keep the drive connected. You can use the other pages in the meantime.</source>
        <translation>No desconecte la unidad. Mientras tanto, puede usar las demás páginas.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revisar de nuevo</translation>
    </message>
    <message>
        <source>Check this drive…</source>
        <translation>Revisar esta unidad…</translation>
    </message>
    <message>
        <source>Report for the seller…</source>
        <translation>Informe para el vendedor…</translation>
    </message>
    <message>
        <source>Check a new drive…</source>
        <translation>Revisar una unidad nueva…</translation>
    </message>
    <message>
        <source>Keep it or return it?</source>
        <translation>¿Quedársela o devolverla?</translation>
    </message>
    <message>
        <source>--seller has fixed contents, so it takes no option that changes them.</source>
        <translation>--seller tiene un contenido fijo, así que no admite opciones que lo cambien.</translation>
    </message>
    <message>
        <source>--seller needs Caudal&apos;s own tests of one drive, and takes its datasheet too.</source>
        <translation>--seller necesita pruebas de Caudal de una sola unidad, y admite también su ficha técnica.</translation>
    </message>
    <message>
        <source>Write the one-page report for the seller of a new drive</source>
        <translation>Escribe el informe de una página para el vendedor de una unidad nueva</translation>
    </message>
    <message>
        <source>With --seller, the drive was bought used</source>
        <translation>Con --seller, indica que la unidad se compró usada</translation>
    </message>
    <message>
        <source>Portable SSD</source>
        <translation>SSD portátil</translation>
    </message>
    <message>
        <source>The capacity is estimated from the place on the drive where the losses begin.</source>
        <translation>La capacidad se estima a partir del punto de la unidad donde empiezan las pérdidas.</translation>
    </message>
    <message>
        <source>“%1” has no read speed and is not in the catalogue. Give its read speed, or its exact name and capacity from the catalogue.</source>
        <translation>«%1» no tiene velocidad de lectura y no está en el catálogo. Indique su velocidad de lectura, o su nombre y capacidad exactos según el catálogo.</translation>
    </message>
    <message>
        <source>The column “%1” is empty. Give the drive a name.</source>
        <translation>La columna «%1» está vacía. Dé un nombre a la unidad.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” cannot be read. Write it like %3, or leave the cell empty.</source>
        <translation>No se puede leer «%1» en la columna «%2». Escríbalo como %3 o deje la celda vacía.</translation>
    </message>
    <message>
        <source>“%1” in the column “%2” is ambiguous. Write it like %3, with no thousands separator.</source>
        <translation>«%1» en la columna «%2» es ambiguo. Escríbalo como %3, sin separador de miles.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks around a value that contains the separator.</source>
        <translation>Tiene más celdas que el encabezado. Ponga entre comillas los valores que contengan el separador.</translation>
    </message>
    <message>
        <source>Line %1 of %2 was left out.</source>
        <translation>Se omitió la línea %1 de %2.</translation>
    </message>
    <message>
        <source>The header on line %1 of %2 needs a column titled Name, and one titled Read or Price.</source>
        <translation>El encabezado de la línea %1 de %2 necesita una columna titulada Nombre y otra titulada Lectura o Precio.</translation>
    </message>
    <message>
        <source>%1 is too large. A spreadsheet may have up to %2 rows and %3, so keep only the drives that you are considering.</source>
        <translation>%1 es demasiado grande. Una hoja de cálculo puede tener hasta %2 filas y %3, así que deje solo las unidades que esté considerando.</translation>
    </message>
    <message>
        <source>These columns of %1 were ignored: %2.</source>
        <translation>Se ignoraron estas columnas de %1: %2.</translation>
    </message>
    <message>
        <source>No drive could be read from %1. It needs one row for each drive under its header.</source>
        <translation>No se pudo leer ninguna unidad de %1. Debe tener una fila por unidad debajo del encabezado.</translation>
    </message>
    <message>
        <source>Shorter is better.</source>
        <translation>Cuanto más corto, mejor.</translation>
    </message>
    <message>
        <source>Only the fastest drives are shown.</source>
        <translation>Solo se muestran las unidades más rápidas.</translation>
    </message>
    <message>
        <source>The times allow for your %1 connection.</source>
        <translation>Los tiempos tienen en cuenta su conexión %1.</translation>
    </message>
    <message>
        <source>Endurance</source>
        <translation>Durabilidad</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
        </translation>
    </message>
    <message>
        <source>After the cache</source>
        <translation>Tras la caché</translation>
    </message>
    <message>
        <source>Write after the cache</source>
        <translation>Escritura tras la caché</translation>
    </message>
    <message>
        <source>Warranty</source>
        <translation>Garantía</translation>
    </message>
    <message>
        <source>rated with many threads, so not comparable with a measurement</source>
        <translation>valor nominal con muchos hilos, no comparable con una medición</translation>
    </message>
    <message>
        <source>from the datasheet</source>
        <translation>según la ficha técnica</translation>
    </message>
    <message>
        <source>%1: rated figures use many threads, so they do not compare with measured ones</source>
        <translation>%1: las cifras nominales usan muchos hilos, así que no son comparables con las medidas</translation>
    </message>
    <message>
        <source>%1: %2 and %3 are rated about the same</source>
        <translation>%1: %2 y %3 tienen casi la misma velocidad nominal</translation>
    </message>
    <message>
        <source>Your %1 connection limits it to about %2, and its time allows for that.</source>
        <translation>Su conexión %1 la limita a unos %2, y el tiempo ya lo tiene en cuenta.</translation>
    </message>
    <message>
        <source>Your drive loses data, so copy your files from it now.</source>
        <translation>Su unidad pierde datos: copie ya sus archivos a otro lugar.</translation>
    </message>
    <message>
        <source>Your drive is failing, so copy your files from it now.</source>
        <translation>Su unidad está fallando: copie ya sus archivos a otro lugar.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aproximadamente %1</translation>
    </message>
    <message>
        <source>It starts a day&apos;s programs in %1.</source>
        <translation>Abre los programas de un día en %1.</translation>
    </message>
    <message>
        <source>It stores and reads back %1 of video in %2.</source>
        <translation>Guarda y vuelve a leer %1 de video en %2.</translation>
    </message>
    <message>
        <source>It reads and writes a large build&apos;s files in %1.</source>
        <translation>Lee y escribe los archivos de una compilación grande en %1.</translation>
    </message>
    <message>
        <source>It loads %1 in %2.</source>
        <translation>Carga %1 en %2.</translation>
    </message>
    <message>
        <source>It writes a backup of %1 in %2.</source>
        <translation>Escribe una copia de seguridad de %1 en %2.</translation>
    </message>
    <message>
        <source>Buy %1, at %2</source>
        <translation>Compre %1, por %2</translation>
    </message>
    <message>
        <source>None of the other drives meets your needs.</source>
        <translation>Ninguna de las otras unidades cumple sus requisitos.</translation>
    </message>
    <message>
        <source>No drive here that meets your needs would be faster.</source>
        <translation>Ninguna de las unidades que cumplen sus requisitos sería más rápida.</translation>
    </message>
    <message>
        <source>%1 would take %2, and you would hardly notice the difference.</source>
        <translation>%1 tardaría %2, y apenas notaría la diferencia.</translation>
    </message>
    <message>
        <source>Your %1 connection limits any drive to about %2.</source>
        <translation>Su conexión %1 limita cualquier unidad a unos %2.</translation>
    </message>
    <message>
        <source>Keep your drive</source>
        <translation>Quédese con su unidad</translation>
    </message>
    <message>
        <source>Add a drive to compare</source>
        <translation>Añada una unidad para comparar</translation>
    </message>
    <message>
        <source>Add the drives that you are thinking of buying, with their prices.</source>
        <translation>Añada las unidades que piensa comprar, con sus precios.</translation>
    </message>
    <message>
        <source>A speed is missing</source>
        <translation>Falta una velocidad</translation>
    </message>
    <message>
        <source>Run the quick test on these drives, or enter their rated speeds: %1.</source>
        <translation>Haga la prueba rápida en estas unidades o indique sus velocidades nominales: %1.</translation>
    </message>
    <message>
        <source>Add prices to get a recommendation</source>
        <translation>Añada precios para obtener una recomendación</translation>
    </message>
    <message>
        <source>A recommendation needs the prices of these: %1.</source>
        <translation>Para dar una recomendación hacen falta los precios de estas: %1.</translation>
    </message>
    <message>
        <source>Caudal does not convert currencies. Give the prices and any budget in the same one.</source>
        <translation>Caudal no convierte monedas. Indique los precios y el presupuesto, si lo hay, en la misma.</translation>
    </message>
    <message>
        <source>A capacity is missing</source>
        <translation>Falta una capacidad</translation>
    </message>
    <message>
        <source>Give the capacity of these drives, or ask for no minimum: %1.</source>
        <translation>Indique la capacidad de estas unidades o quite el mínimo: %1.</translation>
    </message>
    <message>
        <source>No drive here meets your needs</source>
        <translation>Ninguna de estas unidades cumple sus requisitos</translation>
    </message>
    <message>
        <source>Everyday use</source>
        <translation>Uso diario</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>Datasets and AI</source>
        <translation>Datos e IA</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Respaldos</translation>
    </message>
    <message>
        <source>Time to start a day&apos;s programs</source>
        <translation>Tiempo para abrir los programas de un día</translation>
    </message>
    <message>
        <source>Time to store and read back %1 of video</source>
        <translation>Tiempo para guardar y volver a leer %1 de video</translation>
    </message>
    <message>
        <source>Time to read and write a large build&apos;s files</source>
        <translation>Tiempo para leer y escribir los archivos de una compilación grande</translation>
    </message>
    <message>
        <source>Time to write a backup of %1</source>
        <translation>Tiempo para escribir una copia de seguridad de %1</translation>
    </message>
    <message>
        <source>The task is %1 small reads, one at a time, and %2 of sequential reads.</source>
        <translation>La tarea consta de %1 lecturas pequeñas, de una en una, y %2 de lectura secuencial.</translation>
    </message>
    <message>
        <source>The task is to write %1 sequentially and then read it.</source>
        <translation>La tarea consiste en escribir %1 de forma secuencial y luego leerlos.</translation>
    </message>
    <message>
        <source>The task is %1 small reads, one at a time, and %2 of sequential writes.</source>
        <translation>La tarea consta de %1 lecturas pequeñas, de una en una, y %2 de escritura secuencial.</translation>
    </message>
    <message>
        <source>The task is to read %1 sequentially.</source>
        <translation>La tarea consiste en leer %1 de forma secuencial.</translation>
    </message>
    <message>
        <source>The task is to write %1 sequentially.</source>
        <translation>La tarea consiste en escribir %1 de forma secuencial.</translation>
    </message>
    <message>
        <source>Use: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Minimum capacity: %1</source>
        <translation>Capacidad mínima: %1</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>Presupuesto: %1</translation>
    </message>
    <message>
        <source>Best choice</source>
        <translation>Mejor opción</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Supera el presupuesto</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Demasiado pequeña</translation>
    </message>
    <message>
        <source>Loses data</source>
        <translation>Pierde datos</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>Sin precio</translation>
    </message>
    <message>
        <source>Other currency</source>
        <translation>Otra moneda</translation>
    </message>
    <message>
        <source>Capacity unknown</source>
        <translation>Capacidad desconocida</translation>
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
        <translation>Centro de datos</translation>
    </message>
    <message>
        <source>Tick the drives that you want. The speeds are the makers&apos; rated peaks.</source>
        <translation>Marque las unidades que quiera. Las velocidades son los picos nominales de los fabricantes.</translation>
    </message>
    <message>
        <source>Choose your drive. The speeds are the makers&apos; rated peaks.</source>
        <translation>Elija su unidad. Las velocidades son los picos nominales de los fabricantes.</translation>
    </message>
    <message>
        <source>Type it in…</source>
        <translation>Escribir sus datos…</translation>
    </message>
    <message>
        <source>No drive of this kind matches “%1”</source>
        <translation>Ninguna unidad de este tipo coincide con «%1»</translation>
    </message>
    <message>
        <source>No drive in the catalogue matches “%1”</source>
        <translation>Ninguna unidad del catálogo coincide con «%1»</translation>
    </message>
    <message>
        <source>Choose “All” to see the drives of other kinds that match.</source>
        <translation>Elija «Todas» para ver las unidades de otros tipos que coinciden.</translation>
    </message>
    <message>
        <source>Try fewer words, or type in the figures from its datasheet.</source>
        <translation>Pruebe con menos palabras o escriba las cifras de su ficha técnica.</translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) chosen: %1</source>
        <translation>
            <numerusform>%n unidad elegida: %1</numerusform>
            <numerusform>%n unidades elegidas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Datasheet of %1…</source>
        <translation>Ficha técnica de %1…</translation>
    </message>
    <message>
        <source>Tick a drive first.</source>
        <translation>Primero marque una unidad.</translation>
    </message>
    <message>
        <source>Search, such as 990 2tb</source>
        <translation>Busque, por ejemplo, 990 2tb</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Warranty, in years</source>
        <translation>Garantía, en años</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translation>Acciones para %1</translation>
    </message>
    <message>
        <source>Edit its figures…</source>
        <translation>Editar sus cifras…</translation>
    </message>
    <message>
        <source>Remove from the comparison</source>
        <translation>Quitar de la comparación</translation>
    </message>
    <message>
        <source>The drive that you have now</source>
        <translation>La unidad que tiene ahora</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguna de estas</translation>
    </message>
    <message>
        <source>One-page summary…</source>
        <translation>Resumen de una página…</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>De una hoja de cálculo…</translation>
    </message>
    <message>
        <source>Choose a spreadsheet saved as CSV</source>
        <translation>Elija una hoja de cálculo guardada como CSV</translation>
    </message>
    <message>
        <source>Unnamed comparison</source>
        <translation>Comparación sin nombre</translation>
    </message>
    <message>
        <source>A comparison is saved as you change it.</source>
        <translation>La comparación se guarda a medida que la modifica.</translation>
    </message>
    <message>
        <source>Name this comparison…</source>
        <translation>Poner nombre a esta comparación…</translation>
    </message>
    <message>
        <source>Name this comparison</source>
        <translation>Poner nombre a esta comparación</translation>
    </message>
    <message>
        <source>New comparison…</source>
        <translation>Nueva comparación…</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>Nueva comparación</translation>
    </message>
    <message>
        <source>Delete this comparison…</source>
        <translation>Eliminar esta comparación…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Main use</source>
        <translation>Uso principal</translation>
    </message>
    <message>
        <source>Minimum capacity</source>
        <translation>Capacidad mínima</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Per TB</source>
        <translation>Por TB</translation>
    </message>
    <message>
        <source>The drive that you have now; it takes no --price</source>
        <translation>La unidad que tiene ahora; no lleva --price</translation>
    </message>
    <message>
        <source>The least capacity that you need, such as 2TB</source>
        <translation>La capacidad mínima que necesita, por ejemplo 2TB</translation>
    </message>
    <message>
        <source>The most that you would pay, such as 200EUR</source>
        <translation>Lo máximo que pagaría, por ejemplo 200EUR</translation>
    </message>
    <message>
        <source>%1 holds several drives. Give --current a file with only the one that you have.</source>
        <translation>%1 contiene varias unidades. Indique en --current un archivo que solo tenga la suya.</translation>
    </message>
    <message>
        <source>Say which drive to buy, and compare their figures</source>
        <translation>Indica qué unidad comprar y compara sus cifras</translation>
    </message>
    <message>
        <source>Prices are not saved with results. To use them, give the spreadsheet to caudal compare or drop it on the window.</source>
        <translation>Los precios no se guardan con los resultados. Para usarlos, pase la hoja de cálculo a caudal compare o suéltela en la ventana.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncompressed 10-bit %1</source>
        <translation>Sin comprimir, 10 bits, %1</translation>
    </message>
    <message>
        <source>%1 is not the recording of a job. Choose a file that Caudal&apos;s monitor saved.</source>
        <translation>%1 no es el registro de una tarea. Elija un archivo guardado por el monitor de Caudal.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2. Check its name and its permissions.</source>
        <translation>No se puede ejecutar %1: %2. Revise su nombre y sus permisos.</translation>
    </message>
    <message>
        <source>served by the kernel&apos;s cache</source>
        <translation>resuelto por la caché del kernel</translation>
    </message>
    <message>
        <source>Database commits</source>
        <translation>Commits de base de datos</translation>
    </message>
    <message>
        <source>A database waits after every change until the drive confirms that it is safely stored.</source>
        <translation>Tras cada cambio, una base de datos espera a que la unidad confirme que quedó guardado.</translation>
    </message>
    <message>
        <source>Commits per second</source>
        <translation>Commits por segundo</translation>
    </message>
    <message>
        <source>Average commit</source>
        <translation>Duración media de un commit</translation>
    </message>
    <message>
        <source>99% of commits took under</source>
        <translation>El 99 % de los commits tardó menos de</translation>
    </message>
    <message>
        <source>etcd&apos;s limit is %1</source>
        <translation>el límite de etcd es %1</translation>
    </message>
    <message>
        <source>etcd, the database behind Kubernetes, asks that 99% take under %1.</source>
        <translation>etcd, la base de datos de Kubernetes, pide que el 99 % tarde menos de %1.</translation>
    </message>
    <message>
        <source>99% of commits took under %1.</source>
        <translation>El 99 % de los commits tardó menos de %1.</translation>
    </message>
    <message>
        <source>A commit took %1 on average.</source>
        <translation>Un commit tardó %1 en promedio.</translation>
    </message>
    <message>
        <source>This drive commits too slowly for a busy database</source>
        <translation>Esta unidad confirma los cambios con demasiada lentitud para una base de datos exigente</translation>
    </message>
    <message>
        <source>There were too few commits to judge the slowest ones</source>
        <translation>Hubo muy pocos commits para evaluar los más lentos</translation>
    </message>
    <message>
        <source>This drive commits quickly enough for a database</source>
        <translation>Esta unidad confirma los cambios con rapidez suficiente para una base de datos</translation>
    </message>
    <message>
        <source>Commit test</source>
        <translation>Prueba de commits</translation>
    </message>
    <message>
        <source>Is it fast enough for a database?</source>
        <translation>¿Sirve para una base de datos?</translation>
    </message>
    <message>
        <source>Appends small records and waits for each one to be safely stored (fdatasync), as a database does with its log.</source>
        <translation>Añade registros pequeños y espera a que cada uno quede guardado (fdatasync), como hace una base de datos con su diario de transacciones.</translation>
    </message>
    <message>
        <source>How long the slowest commits took</source>
        <translation>Cuánto tardaron los commits más lentos</translation>
    </message>
    <message>
        <source>Each commit is a small append and a flush. The line ends where there are too few samples</source>
        <translation>Cada commit es una escritura pequeña y un vaciado de la caché. La línea termina donde hay muy pocas muestras</translation>
    </message>
    <message>
        <source>etcd&apos;s limit for p99</source>
        <translation>Límite de etcd para p99</translation>
    </message>
    <message>
        <source>Create the files</source>
        <translation>Crear los archivos</translation>
    </message>
    <message>
        <source>This is like unpacking or checking out a project. The time includes the flush to the drive.</source>
        <translation>Es como descomprimir o clonar un proyecto. El tiempo incluye el vaciado de la caché a la unidad.</translation>
    </message>
    <message>
        <source>Check their dates</source>
        <translation>Consultar sus fechas</translation>
    </message>
    <message>
        <source>A build tool does this (stat) to find out which files have changed.</source>
        <translation>Una herramienta de compilación lo hace (stat) para saber qué archivos han cambiado.</translation>
    </message>
    <message>
        <source>Read the files</source>
        <translation>Leer los archivos</translation>
    </message>
    <message>
        <source>This is like the first build or search after the computer starts.</source>
        <translation>Es como la primera compilación o búsqueda tras encender el equipo.</translation>
    </message>
    <message>
        <source>Delete the files</source>
        <translation>Eliminar los archivos</translation>
    </message>
    <message>
        <source>This is like cleaning a build folder. The time includes the flush to the drive.</source>
        <translation>Es como limpiar una carpeta de compilación. El tiempo incluye el vaciado de la caché a la unidad.</translation>
    </message>
    <message>
        <source>Creating and deleting include the flush to the drive. The file system and the processor affect these times as much as the drive does.</source>
        <translation>Crear y eliminar incluyen el vaciado de la caché a la unidad. El sistema de archivos y el procesador influyen en estos tiempos tanto como la unidad.</translation>
    </message>
    <message>
        <source>The kernel&apos;s cache served %1, so that says nothing about the drive.</source>
        <translation>La caché del kernel resolvió %1, así que eso no dice nada de la unidad.</translation>
    </message>
    <message>
        <source>This drive unpacks %1 small files in %2</source>
        <translation>Esta unidad descomprime %1 archivos pequeños en %2</translation>
    </message>
    <message>
        <source>%1 files, %2 per second</source>
        <translation>%1 archivos, %2 por segundo</translation>
    </message>
    <message>
        <source>Source tree test</source>
        <translation>Prueba de código fuente</translation>
    </message>
    <message>
        <source>How does it cope with source code?</source>
        <translation>¿Qué tal va con el código fuente?</translation>
    </message>
    <message>
        <source>Creates, checks, reads and deletes tens of thousands of small files, as programmers&apos; tools do.</source>
        <translation>Crea, consulta, lee y elimina decenas de miles de archivos pequeños, como hacen las herramientas de programación.</translation>
    </message>
    <message>
        <source>The video test needs a file of at least %1.</source>
        <translation>La prueba de video necesita un archivo de al menos %1.</translation>
    </message>
    <message>
        <source>Video playback</source>
        <translation>Reproducción de video</translation>
    </message>
    <message>
        <source>Several streams play at once, until a frame arrives too late to be shown.</source>
        <translation>Se reproducen varios flujos a la vez, hasta que un fotograma llega demasiado tarde para mostrarse.</translation>
    </message>
    <message>
        <source>This drive cannot play even one stream without a late frame</source>
        <translation>Esta unidad no puede reproducir ni un solo flujo sin fotogramas demorados</translation>
    </message>
    <message numerus="yes">
        <source>This drive plays %n stream(s) at once with no late frame</source>
        <translation>
            <numerusform>Esta unidad reproduce %n flujo sin fotogramas demorados</numerusform>
            <numerusform>Esta unidad reproduce %n flujos a la vez sin fotogramas demorados</numerusform>
        </translation>
    </message>
    <message>
        <source>Streams with no late frame</source>
        <translation>Flujos sin fotogramas demorados</translation>
    </message>
    <message>
        <source>Speed that one stream needs</source>
        <translation>Velocidad que necesita un flujo</translation>
    </message>
    <message>
        <source>The format was %1. Only the reading was timed: your processor must also keep up with decoding. “My work” gives the figures for other formats.</source>
        <translation>El formato fue %1. Solo se midió la lectura: su procesador también debe dar abasto con la decodificación. «Mi trabajo» da las cifras de otros formatos.</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Late frames</source>
        <translation>Fotogramas demorados</translation>
    </message>
    <message>
        <source>no late frame</source>
        <translation>ningún fotograma demorado</translation>
    </message>
    <message numerus="yes">
        <source>%n late frame(s)</source>
        <translation>
            <numerusform>%n fotograma demorado</numerusform>
            <numerusform>%n fotogramas demorados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stream(s)</source>
        <translation>
            <numerusform>%n flujo</numerusform>
            <numerusform>%n flujos</numerusform>
        </translation>
    </message>
    <message>
        <source>The speed that each number of streams needed</source>
        <translation>La velocidad que necesitó cada número de flujos</translation>
    </message>
    <message>
        <source>%1, %2, %3 fps</source>
        <translation>%1, %2, %3 fps</translation>
    </message>
    <message>
        <source>Video test</source>
        <translation>Prueba de video</translation>
    </message>
    <message>
        <source>How many videos can it play at once?</source>
        <translation>¿Cuántos videos reproduce a la vez?</translation>
    </message>
    <message>
        <source>Reads several streams at the pace of ProRes 422 HQ video, and finds the most that play with no late frame.</source>
        <translation>Lee varios flujos al ritmo de un video ProRes 422 HQ y averigua cuántos se reproducen sin fotogramas demorados.</translation>
    </message>
    <message>
        <source>Watched on %1</source>
        <translation>Fecha de la observación: %1</translation>
    </message>
    <message>
        <source>Of the time watched</source>
        <translation>Del tiempo observado</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calculando</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>range of figures</comment>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>On %1 it would take about %2 (%3).</source>
        <translation>En %1 tardaría alrededor de %2 (%3).</translation>
    </message>
    <message>
        <source>Even on the fastest drive, it would take at least %1.</source>
        <translation>Incluso en la unidad más rápida, tardaría al menos %1.</translation>
    </message>
    <message>
        <source>There is no prediction for %1, because it lacks a trustworthy read or write speed. Run a quick test on it.</source>
        <translation>No hay predicción para %1, porque le falta una velocidad fiable de lectura o de escritura. Hágale una prueba rápida.</translation>
    </message>
    <message>
        <source>Job of %1</source>
        <translation>Tarea del %1</translation>
    </message>
    <message>
        <source>Your job took %1, and waited for the drive for %2.</source>
        <translation>Su tarea tardó %1 y esperó a la unidad durante %2.</translation>
    </message>
    <message>
        <source>In %1 of watching, programs waited for the drive for %2.</source>
        <translation>En %1 de observación, los programas esperaron a la unidad durante %2.</translation>
    </message>
    <message>
        <source>A faster drive would help: the drive is the limit</source>
        <translation>Una unidad más rápida ayudaría: el límite es la unidad</translation>
    </message>
    <message>
        <source>A faster drive could save about %1 of the time</source>
        <translation>Una unidad más rápida podría ahorrar cerca del %1 del tiempo</translation>
    </message>
    <message>
        <source>A faster drive would not help: the processor is the limit</source>
        <translation>Una unidad más rápida no ayudaría: el límite es el procesador</translation>
    </message>
    <message>
        <source>A faster local drive would not help: the wait is for other storage</source>
        <translation>Una unidad local más rápida no ayudaría: la espera se debe a otro almacenamiento</translation>
    </message>
    <message>
        <source>Programs waited for files that are on no local drive, such as a network share.</source>
        <translation>Los programas esperaron archivos que no están en una unidad local, como los de una carpeta de red.</translation>
    </message>
    <message>
        <source>That was too short to judge</source>
        <translation>Fue demasiado breve para evaluarlo</translation>
    </message>
    <message>
        <source>Caudal needs to watch a job for at least half a second.</source>
        <translation>Caudal necesita observar una tarea durante al menos medio segundo.</translation>
    </message>
    <message>
        <source>The command ended with status %1</source>
        <translation>El comando terminó con el código %1</translation>
    </message>
    <message>
        <source>It failed or was stopped, so these figures may cover only a part of the job.</source>
        <translation>Falló o se detuvo, así que estas cifras pueden abarcar solo una parte de la tarea.</translation>
    </message>
    <message>
        <source>Other programs used the drive too</source>
        <translation>Otros programas también usaron la unidad</translation>
    </message>
    <message>
        <source>They moved about %1 while your job ran. Close them and watch it again for a surer answer.</source>
        <translation>Transfirieron alrededor de %1 mientras se ejecutaba su tarea. Ciérrelos y vuelva a observarla para obtener una respuesta más segura.</translation>
    </message>
    <message>
        <source>Most of the job&apos;s data was already in RAM</source>
        <translation>La mayor parte de los datos de la tarea ya estaba en la RAM</translation>
    </message>
    <message>
        <source>About %1 of what it read did not come from a drive. After a restart, or with more data than fits in RAM, the drive would matter more.</source>
        <translation>Alrededor de %1 de lo que leyó no vino de una unidad. Tras un reinicio, o con más datos de los que caben en la RAM, la unidad importaría más.</translation>
    </message>
    <message>
        <source>The job ended before its data was stored</source>
        <translation>La tarea terminó antes de que sus datos quedaran guardados</translation>
    </message>
    <message>
        <source>About %1 had not reached a drive yet. To count that time too, end your command with “sync”.</source>
        <translation>Faltaban alrededor de %1 por llegar a una unidad. Para contar también ese tiempo, termine su comando con «sync».</translation>
    </message>
    <message>
        <source>Time to run “%1”</source>
        <translation>Tiempo de ejecución de «%1»</translation>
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
        <translation>Tal como se observó</translation>
    </message>
    <message>
        <source>Estimated from its test</source>
        <translation>Estimado a partir de su prueba</translation>
    </message>
    <message>
        <source>It runs your job in %1.</source>
        <translation>Ejecuta su tarea en %1.</translation>
    </message>
    <message>
        <source>My job</source>
        <translation>Mi tarea</translation>
    </message>
    <message>
        <source>The task is your own job, which took %1 when it was watched.</source>
        <translation>Se usa su propia tarea, que tardó %1 cuando se observó.</translation>
    </message>
    <message>
        <source>This is estimated from a read speed of %1, with %2 kept in reserve.</source>
        <translation>Se estima a partir de una velocidad de lectura de %1, con un %2 de reserva.</translation>
    </message>
    <message numerus="yes">
        <source>The video test played %n stream(s) of %1.</source>
        <translation>
            <numerusform>La prueba de video reprodujo %n flujo de %1.</numerusform>
            <numerusform>La prueba de video reprodujo %n flujos de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A hard disk loses time between streams, so it may play fewer.</source>
        <translation>Un disco duro pierde tiempo al pasar de un flujo a otro, así que puede reproducir menos.</translation>
    </message>
    <message>
        <source>This is estimated from the write speed after the cache, %1, with %2 kept in reserve.</source>
        <translation>Se estima a partir de la velocidad de escritura tras la caché, %1, con un %2 de reserva.</translation>
    </message>
    <message>
        <source>This is estimated from a write speed of %1, with %2 kept in reserve.</source>
        <translation>Se estima a partir de una velocidad de escritura de %1, con un %2 de reserva.</translation>
    </message>
    <message>
        <source>The source drive holds the copy back, because it reads at %1.</source>
        <translation>La unidad de origen frena la copia, porque lee a %1.</translation>
    </message>
    <message>
        <source>This drive&apos;s write cache fills after %1, and it then writes at %2.</source>
        <translation>La caché de escritura de esta unidad se llena tras %1, y después escribe a %2.</translation>
    </message>
    <message>
        <source>Copying %1 to this drive takes about %2</source>
        <translation>Copiar %1 a esta unidad lleva alrededor de %2</translation>
    </message>
    <message>
        <source>Copy %1 to it</source>
        <translation>Copiar %1 a la unidad</translation>
    </message>
    <message>
        <source>slows down after %1</source>
        <translation>se ralentiza tras %1</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no cabe</translation>
    </message>
    <message>
        <source>There is no estimate yet</source>
        <translation>Todavía no hay una estimación</translation>
    </message>
    <message>
        <source>A speed that it needs has not been measured, or was not the drive&apos;s own.</source>
        <translation>Una de las velocidades necesarias no se ha medido, o no era la de la propia unidad.</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Muy lenta</translation>
    </message>
    <message>
        <source>It is too slow to play %1 in 4K</source>
        <translation>Es demasiado lenta para reproducir %1 en 4K</translation>
    </message>
    <message>
        <source>It is too slow to record %1 in 4K</source>
        <translation>Es demasiado lenta para grabar %1 en 4K</translation>
    </message>
    <message numerus="yes">
        <source>It can play %n stream(s) of %1 in 4K</source>
        <translation>
            <numerusform>Puede reproducir %n flujo de %1 en 4K</numerusform>
            <numerusform>Puede reproducir %n flujos de %1 en 4K</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can record %n stream(s) of %1 in 4K</source>
        <translation>
            <numerusform>Puede grabar %n flujo de %1 en 4K</numerusform>
            <numerusform>Puede grabar %n flujos de %1 en 4K</numerusform>
        </translation>
    </message>
    <message>
        <source>The data does not fit</source>
        <translation>Los datos no caben</translation>
    </message>
    <message>
        <source>This drive holds %1 in all.</source>
        <translation>Esta unidad tiene %1 en total.</translation>
    </message>
    <message>
        <source>The data does not fit in the free space</source>
        <translation>Los datos no caben en el espacio libre</translation>
    </message>
    <message>
        <source>At its latest test, this drive had at most %1 free.</source>
        <translation>En su última prueba, esta unidad tenía como mucho %1 libres.</translation>
    </message>
    <message>
        <source>Load a 70B model (4-bit)</source>
        <translation>Cargar un modelo 70B (4 bits)</translation>
    </message>
    <message>
        <source>Unpack small files</source>
        <translation>Descomprimir archivos pequeños</translation>
    </message>
    <message>
        <source>Unpack %1 small files</source>
        <translation>Descomprimir %1 archivos pequeños</translation>
    </message>
    <message>
        <source>Streams that it can play at %1 fps</source>
        <translation>Flujos que puede reproducir a %1 fps</translation>
    </message>
    <message>
        <source>Streams that it can record at %1 fps</source>
        <translation>Flujos que puede grabar a %1 fps</translation>
    </message>
    <message>
        <source>Time to load a language model from %1</source>
        <translation>Tiempo de carga de un modelo de lenguaje desde %1</translation>
    </message>
    <message>
        <source>Estimated from a read speed of %1. A model that is already in RAM loads faster.</source>
        <translation>Estimado a partir de una velocidad de lectura de %1. Un modelo que ya está en la RAM carga más rápido.</translation>
    </message>
    <message>
        <source>Time to load a language model</source>
        <translation>Tiempo de carga de un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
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
        <translation>Cómo avanza una copia de %1 a %2</translation>
    </message>
    <message>
        <source>The cache is full after %1</source>
        <translation>La caché se llena tras %1</translation>
    </message>
    <message>
        <source>What this drive can do for your work</source>
        <translation>Lo que esta unidad puede hacer por su trabajo</translation>
    </message>
    <message>
        <source>Stop the job</source>
        <translation>Detener la tarea</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de observar</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Abrir un registro…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Abrir un registro</translation>
    </message>
    <message>
        <source>Would a faster drive help your own job?</source>
        <translation>¿Una unidad más rápida ayudaría a su propia tarea?</translation>
    </message>
    <message>
        <source>Type a command above. For a job in another program, such as a video export, start watching here, do the job, and then stop.</source>
        <translation>Escriba un comando arriba. Para una tarea de otro programa, como exportar un video, empiece a observar aquí, haga la tarea y luego deje de observar.</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>Empezar a observar</translation>
    </message>
    <message>
        <source>For example: make -j8</source>
        <translation>Por ejemplo: make -j8</translation>
    </message>
    <message>
        <source>Run and watch</source>
        <translation>Ejecutar y observar</translation>
    </message>
    <message>
        <source>Choose the folder that the command runs in</source>
        <translation>Elija la carpeta en la que se ejecuta el comando</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>En la carpeta</translation>
    </message>
    <message>
        <source>Watch without a command</source>
        <translation>Observar sin comando</translation>
    </message>
    <message>
        <source>Caudal is watching</source>
        <translation>Caudal está observando</translation>
    </message>
    <message>
        <source>The verdict will appear when your command ends.</source>
        <translation>El veredicto aparecerá cuando termine su comando.</translation>
    </message>
    <message>
        <source>Do your job now, and stop watching as soon as it ends.</source>
        <translation>Haga ahora su tarea y deje de observar en cuanto termine.</translation>
    </message>
    <message>
        <source>The end of the command&apos;s output</source>
        <translation>El final de la salida del comando</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Export a report…</source>
        <translation>Exportar un informe…</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>Guardar el registro…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete this recording?</source>
        <translation>¿Eliminar este registro?</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Predict its time on</source>
        <translation>Predecir su tiempo en</translation>
    </message>
    <message>
        <source>Choose a drive for this job</source>
        <translation>Elegir una unidad para esta tarea</translation>
    </message>
    <message>
        <source>Rename this job</source>
        <translation>Cambiar el nombre de esta tarea</translation>
    </message>
    <message>
        <source>Price of this drive</source>
        <translation>Precio de esta unidad</translation>
    </message>
    <message>
        <source>Price of the other drive</source>
        <translation>Precio de la otra unidad</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>About my work</source>
        <translation>Sobre mi trabajo</translation>
    </message>
    <message>
        <source>See what a drive can do for the jobs that you run.</source>
        <translation>Vea lo que una unidad puede hacer por las tareas que usted ejecuta.</translation>
    </message>
    <message>
        <source>This drive is an example from the catalogue. Test yours to see its own figures.</source>
        <translation>Esta unidad es un ejemplo del catálogo. Pruebe la suya para ver sus propias cifras.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Builds and databases</source>
        <translation>Compilación y bases de datos</translation>
    </message>
    <message>
        <source>Measure it</source>
        <translation>Medirlo</translation>
    </message>
    <message>
        <source>Run it while Caudal watches. You will see how long it waited for the drive, and how long it would take on another.</source>
        <translation>Ejecútela mientras Caudal observa. Verá cuánto esperó a la unidad y cuánto tardaría en otra.</translation>
    </message>
    <message>
        <source>Watch a job…</source>
        <translation>Observar una tarea…</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>video</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Record</source>
        <comment>video</comment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>A drive that is fast enough</source>
        <translation>Una unidad lo bastante rápida</translation>
    </message>
    <message>
        <source>Size of the copy or backup</source>
        <translation>Tamaño de la copia o del respaldo</translation>
    </message>
    <message>
        <source>Copy from</source>
        <translation>Copiar desde</translation>
    </message>
    <message>
        <source>This cannot be estimated from the drive&apos;s speeds: it takes the test “%1”.</source>
        <translation>Esto no se puede estimar a partir de las velocidades de la unidad: hace falta la «%1».</translation>
    </message>
    <message>
        <source>One stream needs %1.</source>
        <translation>Un flujo necesita %1.</translation>
    </message>
    <message>
        <source>Cannot keep the command&apos;s output in %1. Free some space there.</source>
        <translation>No se puede guardar la salida del comando en %1. Libere espacio allí.</translation>
    </message>
    <message>
        <source>What the drive is for: %1, or a file that caudal monitor saved</source>
        <translation>Para qué es la unidad: %1, o un archivo guardado por caudal monitor</translation>
    </message>
    <message>
        <source>“%1” was not expected here. To run a command, put -- before it.</source>
        <translation>No se esperaba «%1» aquí. Para ejecutar un comando, ponga -- delante.</translation>
    </message>
    <message>
        <source>Give only one of --seconds, --open and a command.</source>
        <translation>Indique solo una de estas opciones: --seconds, --open o un comando.</translation>
    </message>
    <message>
        <source>Watch your own job, and say whether a faster drive would help</source>
        <translation>Observar su propia tarea y decir si una unidad más rápida ayudaría</translation>
    </message>
    <message>
        <source>A drive to predict the job&apos;s time on; give it again for more drives</source>
        <translation>Una unidad en la que predecir el tiempo de la tarea; repita la opción para más unidades</translation>
    </message>
    <message>
        <source>With no command, how long to watch the whole machine (default 10 seconds)</source>
        <translation>Sin comando, cuánto tiempo observar todo el equipo (10 segundos por defecto)</translation>
    </message>
    <message>
        <source>Judge a saved recording instead</source>
        <translation>Evaluar un registro guardado</translation>
    </message>
    <message>
        <source>A name for the job</source>
        <translation>Un nombre para la tarea</translation>
    </message>
    <message>
        <source>Also save the recording to this file</source>
        <translation>Guardar también el registro en este archivo</translation>
    </message>
    <message>
        <source>Do not add this recording to your saved jobs</source>
        <translation>No añadir este registro a sus tareas guardadas</translation>
    </message>
    <message>
        <source>These results are of different drives. Give the results of one drive, or use caudal compare.</source>
        <translation>Estos resultados son de unidades distintas. Indique los resultados de una sola unidad, o use caudal compare.</translation>
    </message>
    <message>
        <source>Give --fps a number from 1 to 1000.</source>
        <translation>Indique en --fps un número de 1 a 1000.</translation>
    </message>
    <message>
        <source>Show what one drive can do for video, copies and language models</source>
        <translation>Mostrar lo que una unidad puede hacer con video, copias y modelos de lenguaje</translation>
    </message>
    <message>
        <source>The size of a copy to the drive (default 500GB)</source>
        <translation>El tamaño de una copia a la unidad (500GB por defecto)</translation>
    </message>
    <message>
        <source>The drive that the copy comes from</source>
        <translation>La unidad de la que procede la copia</translation>
    </message>
    <message>
        <source>The frame rate for the tables of video (default 24)</source>
        <translation>Los fotogramas por segundo de las tablas de video (24 por defecto)</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>Estudiante %1</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Choose the folder that holds only the results.</source>
        <translation>%1 contiene más de %2 archivos. Elija la carpeta que contiene solo los resultados.</translation>
    </message>
    <message>
        <source>Each square is %1 GPU-hours</source>
        <translation>Cada cuadro son %1 horas de GPU</translation>
    </message>
    <message>
        <source>%1 hours is the most that one researcher may request on Expanse, in San Diego. What is said of Voyager is second-hand.</source>
        <translation>%1 horas es lo máximo que un investigador puede solicitar en Expanse, en San Diego. Lo que se dice de Voyager es de segunda mano.</translation>
    </message>
    <message>
        <source>Fast cache</source>
        <translation>Caché rápida</translation>
    </message>
    <message>
        <source>None</source>
        <comment>cache</comment>
        <translation>No tiene</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>What happens to an SSD&apos;s speed in a very long write.</source>
        <translation>Qué le pasa a la velocidad de un SSD en una escritura muy larga.</translation>
    </message>
    <message>
        <source>For checkpoints, also ask for the endurance (DWPD) and for power-loss protection, which consumer drives seldom have.</source>
        <translation>Para checkpoints, pregunte también por la durabilidad (DWPD) y la protección ante cortes de energía, poco habitual en las unidades de consumo.</translation>
    </message>
    <message>
        <source>Drives that filter</source>
        <translation>Unidades que filtran</translation>
    </message>
    <message numerus="yes">
        <source>Sending %1 from %n drive(s) to the GPU</source>
        <translation>
            <numerusform>Envío de %1 desde %n unidad a la GPU</numerusform>
            <numerusform>Envío de %1 desde %n unidades a la GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Four routes from the drive to the GPU, and the time that each takes.</source>
        <translation>Cuatro rutas de la unidad a la GPU, y lo que tarda cada una.</translation>
    </message>
    <message>
        <source>Filter at the drive</source>
        <translation>Filtrar en la unidad</translation>
    </message>
    <message>
        <source>Simulation with PCIe 5.0 drives and one channel of DDR5. It counts each write to memory and each read from it.</source>
        <translation>Simulación con unidades PCIe 5.0 y un canal de DDR5. Cuenta cada escritura y cada lectura en la memoria.</translation>
    </message>
    <message>
        <source>Waiting for data</source>
        <translation>Esperando datos</translation>
    </message>
    <message>
        <source>The drive reads the next batch while the GPU computes</source>
        <translation>La unidad lee el siguiente lote mientras la GPU calcula</translation>
    </message>
    <message>
        <source>The next batch, %1</source>
        <translation>El siguiente lote, de %1</translation>
    </message>
    <message>
        <source>Reading it takes %1</source>
        <translation>Tiempo de lectura: %1</translation>
    </message>
    <message>
        <source>A batch takes it %1</source>
        <translation>Procesa un lote en %1</translation>
    </message>
    <message>
        <source>Why an expensive GPU can spend its time waiting.</source>
        <translation>Por qué una GPU cara puede pasarse el tiempo esperando.</translation>
    </message>
    <message>
        <source>Speed of the drive</source>
        <translation>Velocidad de la unidad</translation>
    </message>
    <message>
        <source>3D scans</source>
        <translation>Tomografías 3D</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Find the slowest drive that keeps the GPU busy all the time. Then try the photos, whose batches are smaller.</source>
        <translation>Busque la unidad más lenta que mantiene la GPU siempre ocupada. Luego pruebe con las fotos, cuyos lotes son más pequeños.</translation>
    </message>
    <message>
        <source>A batch arrives every %1, and the GPU needs only %2 for it. So it is busy %2 ÷ %1 = %3 of the time, and waits for the rest.</source>
        <translation>Llega un lote cada %1, y la GPU lo procesa en solo %2. Así que está ocupada %2 ÷ %1 = %3 del tiempo, y espera el resto del tiempo.</translation>
    </message>
    <message>
        <source>The workload sets the speed that you need. The same drive can starve one job and keep up with another.</source>
        <translation>La carga de trabajo fija la velocidad que hace falta. Una misma unidad puede quedarse corta para una tarea y bastar para otra.</translation>
    </message>
    <message>
        <source>Simulation of one H100 on the workloads unet3d and resnet50 of MLPerf Storage.</source>
        <translation>Simulación de una H100 con las cargas unet3d y resnet50 de MLPerf Storage.</translation>
    </message>
    <message>
        <source>L%1 cache</source>
        <translation>Caché L%1</translation>
    </message>
    <message>
        <source>Each processor core keeps a few tens of kilobytes right beside it.</source>
        <translation>Cada núcleo del procesador guarda unas decenas de kilobytes justo a su lado.</translation>
    </message>
    <message>
        <source>This cache is larger, and a little further from the core.</source>
        <translation>Esta caché es más grande y está un poco más lejos del núcleo.</translation>
    </message>
    <message>
        <source>All the cores share these few megabytes.</source>
        <translation>Todos los núcleos comparten estos pocos megabytes.</translation>
    </message>
    <message>
        <source>It answers like RAM and keeps its data without power, but its chips are tiny. It protects the write cache of some SSDs.</source>
        <translation>Responde como la RAM y conserva los datos sin energía, pero sus chips son diminutos. Protege la caché de escritura de algunos SSD.</translation>
    </message>
    <message>
        <source>This is the processor&apos;s working memory.</source>
        <translation>Es la memoria de trabajo del procesador.</translation>
    </message>
    <message>
        <source>This is more RAM, on a PCIe card. The trip over the link puts it just below ordinary RAM, and far above any SSD.</source>
        <translation>Es más RAM, en una tarjeta PCIe. El viaje por el enlace la sitúa justo por debajo de la RAM normal, y muy por encima de cualquier SSD.</translation>
    </message>
    <message>
        <source>An AI accelerator&apos;s memory is slower to answer than RAM, but moves far more data each second.</source>
        <translation>La memoria de un acelerador de IA tarda más en responder que la RAM, pero mueve muchos más datos por segundo.</translation>
    </message>
    <message>
        <source>It filled the gap between RAM and flash, but cost too much, and was discontinued in 2022.</source>
        <translation>Llenaba el hueco entre la RAM y la memoria flash, pero era demasiado cara y dejó de fabricarse en 2022.</translation>
    </message>
    <message>
        <source>Fast flash holds datasets and checkpoints.</source>
        <translation>La memoria flash rápida guarda datasets y checkpoints.</translation>
    </message>
    <message>
        <source>An arm has to move, and the platter has to turn.</source>
        <translation>Un brazo tiene que moverse y el plato tiene que girar.</translation>
    </message>
    <message>
        <source>The tape has to wind to the data, so it suits archives that are seldom read.</source>
        <translation>La cinta tiene que bobinarse hasta los datos, así que sirve para archivos históricos que apenas se leen.</translation>
    </message>
    <message>
        <source>How long the processor waits for each kind of memory</source>
        <translation>Cuánto espera el procesador a cada tipo de memoria</translation>
    </message>
    <message>
        <source>If 1 ns were 1 s</source>
        <translation>Si 1 ns fuera 1 s</translation>
    </message>
    <message>
        <source>From the processor&apos;s caches down to tape, on a human scale.</source>
        <translation>De las cachés del procesador a la cinta, a escala humana.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La respuesta es %1</translation>
    </message>
    <message>
        <source>You were right: %1</source>
        <translation>Acertó: %1</translation>
    </message>
    <message>
        <source>You chose %1, but the answer is %2</source>
        <translation>Eligió %1, pero la respuesta es %2</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>En espera: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) in flight</source>
        <translation>
            <numerusform>%n solicitud en curso</numerusform>
            <numerusform>%n solicitudes en curso</numerusform>
        </translation>
    </message>
    <message>
        <source>What queues and links do for two drives with the same flash.</source>
        <translation>Qué aportan las colas y los enlaces a dos unidades con la misma memoria flash.</translation>
    </message>
    <message numerus="yes">
        <source>A program asks for %n block(s) of %1 at once</source>
        <translation>
            <numerusform>Un programa pide %n bloque de %1</numerusform>
            <numerusform>Un programa pide %n bloques de %1 a la vez</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 to find a file</source>
        <translation>%1, y %2 para encontrar un archivo</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>Reloj: %1</translation>
    </message>
    <message>
        <source>Reference drives</source>
        <translation>Unidades de referencia</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>How bandwidth and the size of the files set a load time.</source>
        <translation>Cómo influyen el ancho de banda y el tamaño de los archivos en la carga.</translation>
    </message>
    <message>
        <source>Watch the race, and then make the files larger. From what size on does the time stop falling?</source>
        <translation>Mire la carrera y luego agrande los archivos. ¿A partir de qué tamaño deja de bajar el tiempo?</translation>
    </message>
    <message>
        <source>Bandwidth (MB/s) decides for large files, and latency (the time to find one) for small ones. That is why datasets are packed into large files.</source>
        <translation>Con archivos grandes manda el ancho de banda (MB/s), y con los pequeños, la latencia (lo que se tarda en encontrarlos). Por eso los datasets se empaquetan en archivos grandes.</translation>
    </message>
    <message>
        <source>Simulation that reads one file at a time. The clock speeds up after the first finish.</source>
        <translation>Simulación que lee los archivos de uno en uno. El reloj se acelera tras la primera llegada.</translation>
    </message>
    <message>
        <source>Each square is a worker, and each of its reads is slow %1 of the time</source>
        <translation>Cada cuadro es un proceso, y el %1 de sus lecturas son lentas</translation>
    </message>
    <message>
        <source>What a rare slow read does to many workers that move in step.</source>
        <translation>Qué le hace una lectura lenta ocasional a muchos procesos que avanzan juntos.</translation>
    </message>
    <message>
        <source>In each step, 64 workers make one read each, and all wait for the slowest. Only 1 read in 100 is slow. What share of the steps is held up?</source>
        <translation>En cada paso, 64 procesos hacen una lectura cada uno, y todos esperan al más lento. Solo 1 lectura de cada 100 es lenta. ¿Qué parte de los pasos se demora?</translation>
    </message>
    <message>
        <source>A step is on time only if all 64 reads are quick, and the chance of that is %1 to the power of 64, or %2. So the other %3 of the steps are held up.</source>
        <translation>Un paso solo llega a tiempo si las 64 lecturas son rápidas, y esa probabilidad es %1 elevado a 64, el %2. Así que se demora el %3 restante de los pasos.</translation>
    </message>
    <message>
        <source>With many workers, the slowest reads matter more than the average. Even an enterprise drive has them: one read in 100,000 takes over %1.</source>
        <translation>Con muchos procesos, las lecturas más lentas importan más que la media. Hasta una unidad empresarial las tiene: una de cada 100.000 tarda más de %1.</translation>
    </message>
    <message>
        <source>Simulation with independent reads, so its own count differs a little by chance.</source>
        <translation>Simulación con lecturas independientes, así que su recuento varía un poco por azar.</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Three kinds of data, and three kinds of storage</source>
        <translation>Tres tipos de datos y tres tipos de almacenamiento</translation>
    </message>
    <message>
        <source>Where to keep each kind of data, and what that costs.</source>
        <translation>Dónde guardar cada tipo de datos, y cuánto cuesta.</translation>
    </message>
    <message>
        <source>Simulation of %1 with a checkpoint every %2, at assumed prices for each terabyte in use.</source>
        <translation>Simulación de %1 con un checkpoint cada %2, con precios supuestos por terabyte en uso.</translation>
    </message>
    <message>
        <source>A drive of %1 blocks, each with %2 pages</source>
        <translation>Una unidad de %1 bloques, cada uno con %2 páginas</translation>
    </message>
    <message>
        <source>pages written by the host from now on</source>
        <translation>páginas que escribió el equipo</translation>
    </message>
    <message>
        <source>live pages moved by the drive</source>
        <translation>páginas válidas que movió la unidad</translation>
    </message>
    <message>
        <source>Why flash writes more than you ask it to.</source>
        <translation>Por qué la memoria flash escribe más de lo que se le pide.</translation>
    </message>
    <message>
        <source>A datasheet&apos;s TBW already counts the host&apos;s writes, so do not multiply yours by this factor.</source>
        <translation>El TBW de una ficha técnica ya se refiere a lo que escribe el equipo, así que no multiplique sus escrituras por este factor.</translation>
    </message>
    <message>
        <source>Worksheet: how fast is storage?</source>
        <translation>Hoja de ejercicios: ¿qué tan rápido es el almacenamiento?</translation>
    </message>
    <message>
        <source>Name: %1    Date: %2</source>
        <translation>Nombre: %1    Fecha: %2</translation>
    </message>
    <message>
        <source>How SSDs and hard disks changed from 2010 to 2026.</source>
        <translation>Cómo cambiaron los SSD y los discos duros de 2010 a 2026.</translation>
    </message>
    <message>
        <source>You may read “46 times” elsewhere. That most likely compares a drive of %1 with a SATA II link of %2, which is not like for like.</source>
        <translation>Quizá lea «46 veces» en otro lugar. Lo más probable es que eso compare una unidad de %1 con un enlace SATA II de %2, que no son comparables.</translation>
    </message>
    <message>
        <source>No result has a usable read speed</source>
        <translation>Ningún resultado tiene una velocidad de lectura utilizable</translation>
    </message>
    <message>
        <source>Ask the students to run the quick test on a drive.</source>
        <translation>Pida a los estudiantes que hagan la prueba rápida en una unidad.</translation>
    </message>
    <message numerus="yes">
        <source>The median drive of %n result(s) reads at %1</source>
        <translation>
            <numerusform>Con %n resultado, la mediana de lectura es %1</numerusform>
            <numerusform>Con %n resultados, la mediana de lectura es %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The middle half of the class lies between %1 and %2. The fastest drive is %3 times as fast as the slowest.</source>
        <translation>La mitad central de la clase está entre %1 y %2. La unidad más rápida es %3 veces más rápida que la más lenta.</translation>
    </message>
    <message>
        <source>The median and the spread</source>
        <translation>La mediana y la dispersión</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Primer cuartil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Tercer cuartil</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Each student&apos;s drive</source>
        <translation>La unidad de cada estudiante</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>These have no trustworthy read speed, and are left out: %1.</source>
        <translation>Estos no tienen una velocidad de lectura fiable y se omiten: %1.</translation>
    </message>
    <message>
        <source>The drives of a class. Each student may have used a different program and settings.</source>
        <translation>Las unidades de una clase. Cada estudiante pudo usar un programa y unos ajustes distintos.</translation>
    </message>
    <message>
        <source>Choose at least one lesson.</source>
        <translation>Elija al menos una lección.</translation>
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
        <translation>Predecir</translation>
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
        <translation>Probarlo</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>← → back and next</source>
        <translation>← → anterior y siguiente</translation>
    </message>
    <message>
        <source>A B C answer</source>
        <translation>A B C responder</translation>
    </message>
    <message>
        <source>1 2 3 choose a control</source>
        <translation>1 2 3 elegir control</translation>
    </message>
    <message>
        <source>↑ ↓ change it</source>
        <translation>↑ ↓ cambiarlo</translation>
    </message>
    <message>
        <source>Space pause</source>
        <translation>Espacio pausa</translation>
    </message>
    <message>
        <source>, . single step</source>
        <translation>, . paso a paso</translation>
    </message>
    <message>
        <source>↑ ↓ another figure</source>
        <translation>↑ ↓ otra cifra</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc salir</translation>
    </message>
    <message>
        <source>Predict, try it, and see why.</source>
        <translation>Prediga, pruébelo y vea por qué.</translation>
    </message>
    <message>
        <source>See your whole class&apos;s drives at once</source>
        <translation>Vea de una vez las unidades de toda su clase</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Hide the names</source>
        <translation>Ocultar los nombres</translation>
    </message>
    <message>
        <source>Summary…</source>
        <translation>Resumen…</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Write a one-page summary of up to eight drives, or of the class in a folder</source>
        <translation>Escribir un resumen de una página de hasta ocho unidades, o de la clase de una carpeta</translation>
    </message>
    <message>
        <source>Number the students of a class instead of naming them</source>
        <translation>Numerar a los estudiantes de una clase en lugar de nombrarlos</translation>
    </message>
    <message>
        <source>A test is already running. Wait for it to finish.</source>
        <translation>Ya hay una prueba en curso. Espere a que termine.</translation>
    </message>
    <message>
        <source>Your job is still running</source>
        <translation>Su tarea sigue en ejecución</translation>
    </message>
    <message>
        <source>Caudal cannot open the spreadsheet %1. Paste its cells into Caudal&apos;s window, or save them as CSV.</source>
        <translation>Caudal no puede abrir la hoja de cálculo %1. Pegue sus celdas en la ventana de Caudal o guárdelas como CSV.</translation>
    </message>
    <message>
        <source>%1 is not text. Save a report as text, or a spreadsheet as CSV, in UTF-8.</source>
        <translation>%1 no es texto. Guarde el informe como texto, o la hoja de cálculo como CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, so its accents and symbols cannot be read. Save it again as UTF-8, or as “CSV UTF-8” from a spreadsheet.</source>
        <translation>%1 no está en UTF-8, así que no se pueden leer sus tildes ni sus símbolos. Vuelva a guardarlo como UTF-8, o como «CSV UTF-8» desde una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash, so it was kept. Check the free space and the permissions of its folder.</source>
        <translation>No se puede mover %1 a la papelera, así que se conservó. Revise el espacio libre y los permisos de su carpeta.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space on its drive.</source>
        <translation>No se puede escribir %1: %2. Libere espacio en esa unidad.</translation>
    </message>
    <message>
        <source>%1 is not a ZIP archive, or is damaged. Get another copy of it.</source>
        <translation>%1 no es un archivo ZIP o está dañado. Consiga otra copia.</translation>
    </message>
    <message>
        <source>%1 is too large. It may hold up to %2 files of %3 each, and %4 in all.</source>
        <translation>%1 es demasiado grande. Puede contener hasta %2 archivos de %3 cada uno, y %4 en total.</translation>
    </message>
    <message>
        <source>%1 (from the backup)</source>
        <translation>%1 (de la copia de seguridad)</translation>
    </message>
    <message>
        <source>The drive that costs %1 here had a price of %2 in the backup that you restored.</source>
        <translation>La unidad que aquí cuesta %1 tenía un precio de %2 en la copia de seguridad que restauró.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Caudal. Choose a file that “Back up everything” saved.</source>
        <translation>%1 no es una copia de seguridad de Caudal. Elija un archivo guardado con «Respaldar todo».</translation>
    </message>
    <message>
        <source>The price of %1 for “%2” was left out, because its other price, %3, is in another currency.</source>
        <translation>Se omitió el precio de %1 de «%2», porque su otro precio, %3, está en otra moneda.</translation>
    </message>
    <message>
        <source>A cell on line %1 of %2 was left out.</source>
        <translation>Se omitió una celda de la línea %1 de %2.</translation>
    </message>
    <message>
        <source>Caudal cannot tell whether to use the column “%1” or “%2” of %3. Delete one of them, or give each offer a row of its own.</source>
        <translation>Caudal no sabe si debe usar la columna «%1» o «%2» de %3. Elimine una de ellas o ponga cada oferta en su propia fila.</translation>
    </message>
    <message>
        <source>Your settings file was damaged, so some comparisons or prices may be missing. It was kept as %1. Copy from it what you need, and then delete it.</source>
        <translation>El archivo de configuración estaba dañado, así que pueden faltar comparaciones o precios. Se conservó como %1. Copie de él lo que necesite y luego elimínelo.</translation>
    </message>
    <message>
        <source>The data check could destroy your files</source>
        <translation>La comprobación de datos podría destruir sus archivos</translation>
    </message>
    <message>
        <source>There are files on the volume that holds %1.</source>
        <translation>Hay archivos en el volumen que contiene %1.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %n item(s) could not be used.</source>
        <translation>
            <numerusform>En total, no se pudo usar %n elemento.</numerusform>
            <numerusform>En total, no se pudieron usar %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of your data was left out of this answer</source>
        <translation>Parte de sus datos quedó fuera de esta respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) restored.</source>
        <translation>
            <numerusform>Se restauró %n elemento.</numerusform>
            <numerusform>Se restauraron %n elementos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) were here already.</source>
        <translation>
            <numerusform>%n elemento ya estaba aquí.</numerusform>
            <numerusform>%n elementos ya estaban aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) differed from yours, so both versions were kept.</source>
        <translation>
            <numerusform>%n elemento era distinto del suyo, así que se conservaron ambas versiones.</numerusform>
            <numerusform>%n elementos eran distintos de los suyos, así que se conservaron ambas versiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved work</source>
        <translation>Su trabajo guardado</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Respaldar todo…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Choose a backup to restore</source>
        <translation>Elija la copia de seguridad que quiere restaurar</translation>
    </message>
    <message>
        <source>Caudal is writing the backup…</source>
        <translation>Caudal está guardando la copia de seguridad…</translation>
    </message>
    <message>
        <source>Caudal is restoring the backup…</source>
        <translation>Caudal está restaurando la copia de seguridad…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>It will be moved to the trash. Your results, datasheets and prices are kept.</source>
        <translation>Se moverá a la papelera. Se conservan sus resultados, fichas técnicas y precios.</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) moved to the trash</source>
        <translation>
            <numerusform>Se movió %n resultado a la papelera</numerusform>
            <numerusform>Se movieron %n resultados a la papelera</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of the job</source>
        <translation>Nombre de la tarea</translation>
    </message>
    <message>
        <source>“%1” will be moved to the trash.</source>
        <translation>«%1» se moverá a la papelera.</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved, and will be lost when you close Caudal</source>
        <translation>No se pudieron guardar sus últimos cambios, y se perderán cuando cierre Caudal</translation>
    </message>
    <message numerus="yes">
        <source>%n saved file(s) could not be read; nothing was changed</source>
        <translation>
            <numerusform>No se pudo leer %n archivo guardado; no se modificó nada</numerusform>
            <numerusform>No se pudieron leer %n archivos guardados; no se modificó nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drive(s) loaded</source>
        <translation>
            <numerusform>Se cargó %n unidad</numerusform>
            <numerusform>Se cargaron %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out because this chart shows only %2.</source>
        <translation>Se omite %1 porque este gráfico solo muestra %2.</translation>
    </message>
    <message>
        <source>%1 is one of the files that this command reads, so it was not replaced. Give -o another name.</source>
        <translation>%1 es uno de los archivos que lee este comando, así que no se reemplazó. Indique otro nombre en -o.</translation>
    </message>
    <message>
        <source>Run the data check without asking, even if the volume holds files</source>
        <translation>Ejecutar la comprobación de datos sin preguntar, aunque el volumen contenga archivos</translation>
    </message>
    <message>
        <source>To run it anyway, add --yes.</source>
        <translation>Para ejecutarla de todos modos, agregue --yes.</translation>
    </message>
    <message>
        <source>Do you want to run it anyway? Type yes or no.</source>
        <translation>¿Quiere ejecutarla de todos modos? Escriba sí o no.</translation>
    </message>
    <message>
        <source>The data check was not started, and nothing was written.</source>
        <translation>No se inició la comprobación de datos y no se escribió nada.</translation>
    </message>
    <message>
        <source>%1 is taken to be the same drive as %2, and gives only the figures that the latter lacks. To see another drive, run the command again for it alone.</source>
        <translation>Se considera que %1 es la misma unidad que %2, y solo aporta las cifras que le faltan a esta. Para ver otra unidad, vuelva a ejecutar el comando solo con ella.</translation>
    </message>
    <message>
        <source>Run the check anyway</source>
        <translation>Comprobar de todos modos</translation>
    </message>
    <message>
        <source>If you close Caudal, the job will carry on, but its recording will end here.</source>
        <translation>Si cierra Caudal, la tarea continuará, pero su registro terminará aquí.</translation>
    </message>
    <message>
        <source>The job&apos;s data may not fit on %1</source>
        <translation>Es posible que los datos de la tarea no quepan en %1</translation>
    </message>
    <message>
        <source>Several of these results are of %1, so it is shown once, with its latest figures.</source>
        <translation>Varios de estos resultados son de %1, así que aparece una sola vez, con sus cifras más recientes.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>On the Compare page, add your results, drives from the catalogue, or a report from CrystalDiskMark, KDiskMark or fio. “My work” shows what a drive can do for your jobs, and whether a faster one would help.</source>
        <translation>En la página Comparar, agregue sus resultados, unidades del catálogo o un informe de CrystalDiskMark, KDiskMark o fio. «Mi trabajo» muestra lo que una unidad puede hacer por sus tareas, y si una más rápida ayudaría.</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>My own job</source>
        <translation>Mi propia tarea</translation>
    </message>
    <message>
        <source>The job read %1 and wrote %2, and that drive holds %3.</source>
        <translation>La tarea leyó %1 y escribió %2, y en esa unidad caben %3.</translation>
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
        <translation>Los datos no caben en %1</translation>
    </message>
    <message>
        <source>The dataset and one checkpoint take up %1, and that drive holds %2.</source>
        <translation>El conjunto de datos y un checkpoint ocupan %1, y en esa unidad caben %2.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>%1 keeps the figures that you typed in Caudal, and not those of the file.</source>
        <translation>%1 conserva las cifras que usted escribió en Caudal, y no las del archivo.</translation>
    </message>
    <message>
        <source>The price of %1 changed from %2 to %3.</source>
        <translation>El precio de %1 cambió de %2 a %3.</translation>
    </message>
    <message>
        <source>The format, for an output with no extension, such as -o -</source>
        <translation>El formato, para una salida sin extensión, como -o -</translation>
    </message>
    <message>
        <source>%1 is taken to be the datasheet of %2. If it is another drive, run the command again for it alone.</source>
        <translation>Se toma %1 como la ficha técnica de %2. Si es otra unidad, repita el comando solo con ella.</translation>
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
        <translation>%1 supera a un SSD de gama alta de %2</translation>
    </message>
    <message>
        <source>%1 in %2, on a logarithmic scale.</source>
        <translation>%1 en %2, en escala logarítmica.</translation>
    </message>
    <message>
        <source>It is the wait for one small read, so less is better.</source>
        <translation>Es la espera de una lectura pequeña, así que menos es mejor.</translation>
    </message>
    <message>
        <source>Against the slowest</source>
        <translation>Frente a la más lenta</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Frente a %1</translation>
    </message>
    <message>
        <source>Against a hard disk</source>
        <translation>Frente a un disco duro</translation>
    </message>
    <message>
        <source>Each kind of drive has the figure of one typical model.</source>
        <translation>Cada tipo de unidad lleva la cifra de un modelo típico.</translation>
    </message>
    <message>
        <source>From %1 to %2, the largest hard disk grew from %3 to %4</source>
        <translation>De %1 a %2, el disco duro más grande pasó de %3 a %4</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast at random reads</source>
        <translation>De %1 a %2, las lecturas aleatorias de los SSD se multiplicaron por %3</translation>
    </message>
    <message>
        <source>From %1 to %2, the time for an SSD to load %3 fell from %4 to %5</source>
        <translation>De %1 a %2, el tiempo que tarda un SSD en cargar %3 bajó de %4 a %5</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast</source>
        <translation>De %1 a %2, la velocidad de los SSD se multiplicó por %3</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs got %3 times as fast and hard disks twice as fast</source>
        <translation>De %1 a %2, los SSD multiplicaron su velocidad por %3; los discos duros, por 2</translation>
    </message>
    <message>
        <source>From %1 to %2, SSDs became %3 times as fast, and hard disks %4 times</source>
        <translation>De %1 a %2, los SSD multiplicaron su velocidad por %3; los discos duros, por %4</translation>
    </message>
    <message>
        <source>Like the best of %1</source>
        <translation>Como el mejor de %1</translation>
    </message>
    <message>
        <source>Slower than the best of %1</source>
        <translation>Por debajo del mejor de %1</translation>
    </message>
    <message>
        <source>Faster than the best of %1</source>
        <translation>Supera al mejor de %1</translation>
    </message>
    <message>
        <source>%1 in %2 for the best drive so far, on a logarithmic scale.</source>
        <translation>%1: récord vigente en cada año, en %2 y en escala logarítmica.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Hollow marks are makers&apos; ratings: the best for which a source was found.</source>
        <translation>Los puntos huecos son cifras del fabricante: las mejores para las que se encontró una fuente.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a change of value</comment>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Data-centre SSDs</source>
        <translation>SSD de centro de datos</translation>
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
        <translation>%1 nominales</translation>
    </message>
    <message>
        <source>Loading %1: from %2 to %3</source>
        <translation>Cargar %1: de %2 a %3</translation>
    </message>
    <message>
        <source>Time to read the whole dataset as large files, estimated from the read speed.</source>
        <translation>Tiempo para leer todos los datos como archivos grandes, estimado a partir de la velocidad de lectura.</translation>
    </message>
    <message>
        <source>%1 holds only %2.</source>
        <translation>En %1 solo caben %2.</translation>
    </message>
    <message>
        <source>SATA against NVMe</source>
        <translation>SATA frente a NVMe</translation>
    </message>
    <message>
        <source>The latency is that of one 4 KiB read on a typical SSD of each kind.</source>
        <translation>La latencia es la de una lectura de 4 KiB en un SSD típico de cada clase.</translation>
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
        <translation>Año del protocolo</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Colas</translation>
    </message>
    <message>
        <source>Commands per queue</source>
        <translation>Comandos por cola</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date in the format of QLocale</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Storage report</source>
        <translation>Informe de almacenamiento</translation>
    </message>
    <message>
        <source>A figure keeps the wording that you gave it here. In the backup it had: %1</source>
        <translation>Una figura conserva el texto que usted le dio aquí. En el respaldo tenía: %1</translation>
    </message>
    <message>
        <source>Tape, LTO-9</source>
        <translation>Cinta LTO-9</translation>
    </message>
    <message>
        <source>Cloud disk</source>
        <translation>Disco en la nube</translation>
    </message>
    <message>
        <source>It comes from a review&apos;s test of small random reads, one at a time.</source>
        <translation>Proviene de una prueba publicada de lecturas aleatorias pequeñas, de una en una.</translation>
    </message>
    <message>
        <source>This is what an Amazon EBS gp3 volume gives without paying for more.</source>
        <translation>Es lo que da un volumen gp3 de Amazon EBS sin pagar extra.</translation>
    </message>
    <message>
        <source>a measurement with %1</source>
        <translation>medición con %1</translation>
    </message>
    <message>
        <source>figures from a datasheet</source>
        <translation>cifras de una ficha técnica</translation>
    </message>
    <message>
        <source>makers&apos; documents</source>
        <translation>documentos de fabricantes</translation>
    </message>
    <message>
        <source>standards and their implementations</source>
        <translation>estándares y sus implementaciones</translation>
    </message>
    <message>
        <source>research papers</source>
        <translation>artículos científicos</translation>
    </message>
    <message>
        <source>published reviews</source>
        <translation>análisis publicados</translation>
    </message>
    <message>
        <source>the trade press</source>
        <translation>prensa especializada</translation>
    </message>
    <message>
        <source>other websites</source>
        <translation>otros sitios web</translation>
    </message>
    <message>
        <source>Sources: %1</source>
        <translation>Fuentes: %1</translation>
    </message>
    <message>
        <source>Available at: %1. Accessed on: %2.</source>
        <translation>Disponible en: %1. Acceso: %2.</translation>
    </message>
    <message>
        <source>n.d.</source>
        <comment>no date, in a citation</comment>
        <translation>s.&#xa0;f.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Rated by its maker</source>
        <translation>Según el fabricante</translation>
    </message>
    <message>
        <source>Add to report</source>
        <translation>Añadir al informe</translation>
    </message>
    <message>
        <source>This document cites no source, so there is nothing to save as BibTeX.</source>
        <translation>Este documento no cita ninguna fuente, así que no hay nada que guardar como BibTeX.</translation>
    </message>
    <message>
        <source>Add to report, with every detail</source>
        <translation>Añadir al informe, con todos los detalles</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Cifras en CSV…</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modelo %1</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>Un juego</translation>
    </message>
    <message>
        <source>Play the bars on one clock, sped up to last ten seconds at most.</source>
        <translation>Anima las barras con un mismo reloj, acelerado para durar diez segundos como máximo.</translation>
    </message>
    <message>
        <source>Order of the rows</source>
        <translation>Orden de las filas</translation>
    </message>
    <message>
        <source>Slowest first</source>
        <translation>Primero la más lenta</translation>
    </message>
    <message>
        <source>Fastest first</source>
        <translation>Primero la más rápida</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Kinds of storage</source>
        <translation>Tipos de almacenamiento</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add my own…</source>
        <translation>Añadir mis propias cifras…</translation>
    </message>
    <message>
        <source>A report has room for %1 parts. Remove one, or start a new report.</source>
        <translation>En un informe caben %1 partes. Quite una o empiece un informe nuevo.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Su texto</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Heading, if you want one</source>
        <translation>Encabezado (opcional)</translation>
    </message>
    <message>
        <source>Your text to go before it, if any</source>
        <translation>Texto que irá antes (opcional)</translation>
    </message>
    <message>
        <source>Each line becomes a paragraph.</source>
        <translation>Cada línea será un párrafo.</translation>
    </message>
    <message>
        <source>The part was removed.</source>
        <translation>Se quitó la parte.</translation>
    </message>
    <message>
        <source>Parts of the report</source>
        <translation>Partes del informe</translation>
    </message>
    <message>
        <source>Title and author</source>
        <translation>Título y autor</translation>
    </message>
    <message numerus="yes">
        <source>%n source(s), in %1 style</source>
        <translation>
            <numerusform>%n fuente, en estilo %1</numerusform>
            <numerusform>%n fuentes, en estilo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Press “Add to report” on any figure, table or result, and it will appear here.</source>
        <translation>Presione «Añadir al informe» en cualquier figura, tabla o resultado, y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Your reports</source>
        <translation>Sus informes</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Save as PDF, ODT or HTML…</source>
        <translation>Guardar como PDF, ODT o HTML…</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Añadir una parte</translation>
    </message>
    <message>
        <source>New report</source>
        <translation>Informe nuevo</translation>
    </message>
    <message>
        <source>Delete this report…</source>
        <translation>Eliminar este informe…</translation>
    </message>
    <message>
        <source>Its file goes to the trash. Your results stay as they are.</source>
        <translation>Su archivo irá a la papelera. Sus resultados no cambian.</translation>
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
        <translation>%1: escríbalo con cuatro dígitos, como 2024.</translation>
    </message>
    <message>
        <source>A web address, or the name of a document</source>
        <translation>Una dirección web o el nombre de un documento</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>where a figure was published</comment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>What the chart shows: %1; or for the evolution: %2</source>
        <translation>Lo que muestra el gráfico: %1; o, para la evolución: %2</translation>
    </message>
    <message>
        <source>The style of the references (default apa)</source>
        <translation>El estilo de las referencias (predeterminado: apa)</translation>
    </message>
    <message>
        <source>Write a report as PDF, ODT, HTML or Markdown, its figures as CSV, or its references as BibTeX</source>
        <translation>Escribir un informe en PDF, ODT, HTML o Markdown, sus cifras en CSV o sus referencias en BibTeX</translation>
    </message>
    <message>
        <source>Added to “%1”.</source>
        <translation>Se añadió a «%1».</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir el informe</translation>
    </message>
    <message>
        <source>Main figures</source>
        <translation>Cifras principales</translation>
    </message>
    <message>
        <source>Write speed in the cache</source>
        <translation>Velocidad de escritura en la caché</translation>
    </message>
    <message>
        <source>Mean speed of a whole fill</source>
        <translation>Velocidad media al llenar la unidad</translation>
    </message>
    <message>
        <source>Reviews of similar drives</source>
        <translation>Reseñas de unidades similares</translation>
    </message>
    <message>
        <source>Speed of a long write</source>
        <translation>Velocidad de una escritura larga</translation>
    </message>
    <message>
        <source>Needs a server</source>
        <translation>Requiere un servidor</translation>
    </message>
    <message>
        <source>No longer sold</source>
        <translation>Ya no se vende</translation>
    </message>
    <message>
        <source>They come from the datasheets and the reviews in Caudal&apos;s catalogue.</source>
        <translation>Provienen de las fichas técnicas y las reseñas del catálogo de Caudal.</translation>
    </message>
    <message>
        <source>The figures are for large files, from a review of the %1 by %2.</source>
        <translation>Las cifras son para archivos grandes y provienen de la reseña de %2 sobre el modelo %1.</translation>
    </message>
    <message>
        <source>The figures are for large files, and typical of its kind.</source>
        <translation>Las cifras son para archivos grandes y son las típicas de su clase.</translation>
    </message>
    <message>
        <source>The figures are for large files, from its ratings.</source>
        <translation>Las cifras son para archivos grandes y provienen de su ficha técnica.</translation>
    </message>
    <message>
        <source>The figures are for large files, from its test results.</source>
        <translation>Las cifras son para archivos grandes y provienen de sus pruebas.</translation>
    </message>
    <message>
        <source>The most likely time is about %1.</source>
        <translation>Lo más probable es que tarde cerca de %1.</translation>
    </message>
    <message>
        <source>Allowing for files already on it, its write cache fills after about %1, and it then writes at about %2.</source>
        <translation>Contando con los archivos que ya contenga, su caché de escritura se llena tras unos %1, y luego escribe a unos %2.</translation>
    </message>
    <message>
        <source>Copying %1 to this drive takes from %2 to %3</source>
        <translation>Copiar %1 a esta unidad tarda entre %2 y %3</translation>
    </message>
    <message>
        <source>The speed is the lowest of its family, and may be higher at this capacity.</source>
        <translation>La velocidad es la más baja de su familia, y puede ser mayor en esta capacidad.</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Según una reseña</translation>
    </message>
    <message>
        <source>Typical of its kind</source>
        <translation>Típico de su clase</translation>
    </message>
    <message>
        <source>Estimated from its ratings</source>
        <translation>Estimado según su ficha técnica</translation>
    </message>
    <message>
        <source>Give a name and the read speed. Caudal estimates what you leave empty from the kind of drive.</source>
        <translation>Indique un nombre y la velocidad de lectura. Caudal estima lo que deje vacío según la clase de unidad.</translation>
    </message>
    <message>
        <source>Flash or recording type</source>
        <translation>Tipo de flash o de grabación</translation>
    </message>
    <message>
        <source>Check your slot</source>
        <translation>Revise su ranura</translation>
    </message>
    <message>
        <source>Its full speed needs a faster connection than the %1 that your drive uses.</source>
        <translation>Para dar toda su velocidad necesita una conexión más rápida que la %1 que usa su unidad.</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Requiere %1</translation>
    </message>
    <message>
        <source>Check that your computer has a free %1 connection.</source>
        <translation>Compruebe que su equipo tenga libre una conexión %1.</translation>
    </message>
    <message>
        <source>Its time assumes a %1 connection, which many computers lack.</source>
        <translation>Su tiempo supone una conexión %1, que muchos equipos no tienen.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>La más rápida</translation>
    </message>
    <message>
        <source>Fast enough</source>
        <translation>Suficiente</translation>
    </message>
    <message>
        <source>Not a system drive</source>
        <translation>No sirve para el sistema</translation>
    </message>
    <message>
        <source>Slow in long writes</source>
        <translation>Lenta en copias largas</translation>
    </message>
    <message>
        <source>Its QLC flash is slow once its cache is full, and the cache shrinks as the drive fills.</source>
        <translation>Su memoria QLC es lenta cuando se llena la caché, y la caché se reduce a medida que se llena la unidad.</translation>
    </message>
    <message>
        <source>May be QLC</source>
        <translation>Puede ser QLC</translation>
    </message>
    <message>
        <source>It is also sold with QLC flash, which is slow in long writes.</source>
        <translation>También se vende con memoria QLC, que es lenta en las escrituras largas.</translation>
    </message>
    <message>
        <source>Its tracks overlap, so it can stall when files are rewritten, and it does not suit RAID.</source>
        <translation>Sus pistas se superponen, por lo que puede atascarse al reescribir archivos y no es adecuado para RAID.</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Origen del dato</translation>
    </message>
    <message>
        <source>4K streams</source>
        <translation>Flujos 4K</translation>
    </message>
    <message>
        <source>How Caudal chose</source>
        <translation>Cómo eligió Caudal</translation>
    </message>
    <message>
        <source>The time is an estimate</source>
        <translation>El tiempo es una estimación</translation>
    </message>
    <message>
        <source>Depending on the drive and on how full it is, it may take from %1 to %2.</source>
        <translation>Según la unidad y lo llena que esté, puede tardar entre %1 y %2.</translation>
    </message>
    <message>
        <source>Left out for losing data or failing</source>
        <translation>Descartadas porque pierden datos o están fallando</translation>
    </message>
    <message>
        <source>Left out as too small for the task or for the capacity that you need</source>
        <translation>Descartadas por ser pequeñas para la tarea o para la capacidad que necesita</translation>
    </message>
    <message>
        <source>Left out because an ordinary computer cannot use them</source>
        <translation>Descartadas porque un equipo común no puede usarlas</translation>
    </message>
    <message>
        <source>Left out because a system drive belongs inside the computer</source>
        <translation>Descartadas porque la unidad del sistema va dentro del equipo</translation>
    </message>
    <message>
        <source>Left out as over your budget</source>
        <translation>Descartadas por superar su presupuesto</translation>
    </message>
    <message>
        <source>Left out for lack of a comparable price, a capacity or a reliable speed</source>
        <translation>Descartadas por falta de un precio comparable, una capacidad o una velocidad confiable</translation>
    </message>
    <message>
        <source>A new drive is worth buying if it saves a quarter of the time, and enough of it to be noticed.</source>
        <translation>Vale la pena comprar otra unidad si ahorra una cuarta parte del tiempo, y lo bastante para que se note.</translation>
    </message>
    <message>
        <source>Caudal knows no prices, so it compares only the time. Type the prices to see which drive is the best value.</source>
        <translation>Caudal no conoce precios, así que solo compara el tiempo. Escriba los precios para ver qué unidad conviene más.</translation>
    </message>
    <message>
        <source>A backup can run overnight, so the price per TB decides. Between near-equal prices, the sturdier drive wins.</source>
        <translation>Una copia de seguridad puede hacerse de noche, así que decide el precio por TB. Con precios casi iguales, gana la unidad más robusta.</translation>
    </message>
    <message>
        <source>Half the time is worth about 40% more money, and more capacity is worth something too. Between near-equal prices, the sturdier drive wins.</source>
        <translation>Tardar la mitad justifica pagar cerca de un 40 % más, y una mayor capacidad también cuenta. Con precios casi iguales, gana la unidad más robusta.</translation>
    </message>
    <message>
        <source>%1 and %2 are about equally fast</source>
        <translation>%1 y %2 son casi igual de rápidas</translation>
    </message>
    <message>
        <source>%1 is the fastest</source>
        <translation>%1 es la más rápida</translation>
    </message>
    <message>
        <source>Each takes about %1 for the task.</source>
        <translation>Cada una tarda cerca de %1 en la tarea.</translation>
    </message>
    <message>
        <source>Type the prices to see which one to buy.</source>
        <translation>Escriba los precios para ver cuál comprar.</translation>
    </message>
    <message>
        <source>These are fast enough too, so let the price decide: %1.</source>
        <translation>Estas también son lo bastante rápidas, así que puede decidir por precio: %1.</translation>
    </message>
    <message>
        <source>It costs %1 per TB, and writes a backup of %2 in about %3.</source>
        <translation>Cuesta %1 por TB y escribe una copia de seguridad de %2 en cerca de %3.</translation>
    </message>
    <message>
        <source>These have no price yet, and may be better value: %1.</source>
        <translation>Estas aún no tienen precio y podrían convenir más: %1.</translation>
    </message>
    <message>
        <source>%1 is a little better value at %2, but it is an SMR disk, which can stall.</source>
        <translation>%1 sale algo más a cuenta por %2, pero es un disco SMR, que puede atascarse.</translation>
    </message>
    <message>
        <source>%1 costs %2, but it has less endurance or a shorter warranty.</source>
        <translation>%1 cuesta %2, pero tiene menos durabilidad o una garantía más corta.</translation>
    </message>
    <message>
        <source>For %1 more, %2 would save another %3.</source>
        <translation>Por %1 más, %2 ahorraría %3 más.</translation>
    </message>
    <message>
        <source>%1 costs %2 more, and would take %3 longer.</source>
        <translation>%1 cuesta %2 más y tardaría %3 más.</translation>
    </message>
    <message>
        <source>%1 costs %2 more, and you would hardly notice a difference.</source>
        <translation>%1 cuesta %2 más, y apenas notaría la diferencia.</translation>
    </message>
    <message>
        <source>%1 costs %2 less, but would take %3 longer.</source>
        <translation>%1 cuesta %2 menos, pero tardaría %3 más.</translation>
    </message>
    <message>
        <source>The runner-up is %1, at %2.</source>
        <translation>La segunda opción es %1, por %2.</translation>
    </message>
    <message>
        <source>%1 would take %2, but a backup can run overnight.</source>
        <translation>%1 tardaría %2, pero una copia de seguridad puede hacerse de noche.</translation>
    </message>
    <message>
        <source>Each one is ruled out for the reason beside its name. Add another drive, choose another use, or ask for less.</source>
        <translation>Cada una se descarta por el motivo que figura junto a su nombre. Añada otra unidad, elija otro uso o pida menos.</translation>
    </message>
    <message>
        <source>A hard disk gives the most space for the money, and this one is CMR.</source>
        <translation>Un disco duro da el mayor espacio por su dinero, y este es CMR.</translation>
    </message>
    <message>
        <source>A portable SSD needs only a USB port, and can be kept elsewhere.</source>
        <translation>Un SSD portátil solo necesita un puerto USB y puede guardarse en otro lugar.</translation>
    </message>
    <message>
        <source>QLC flash is often the cheapest, and is quick as long as you mostly read.</source>
        <translation>La memoria QLC suele ser la más barata, y es rápida si se usa sobre todo para leer.</translation>
    </message>
    <message>
        <source>A TLC drive with no DRAM is often the best value.</source>
        <translation>Una unidad TLC sin DRAM suele tener la mejor relación calidad-precio.</translation>
    </message>
    <message>
        <source>A TLC drive with DRAM usually holds its speed better under heavy work.</source>
        <translation>Una unidad TLC con DRAM suele mantener mejor su velocidad con trabajo intenso.</translation>
    </message>
    <message>
        <source>A PCIe 5.0 drive is the fastest, if your computer has that slot.</source>
        <translation>Una unidad PCIe 5.0 es la más rápida, si su equipo tiene esa ranura.</translation>
    </message>
    <message>
        <source>Caudal knows no prices. Look these up in your shop, and give it the prices to see which one to buy.</source>
        <translation>Caudal no conoce precios. Busque estas unidades en su tienda e indíquele los precios para ver cuál comprar.</translation>
    </message>
    <message>
        <source>No drive in the catalogue meets these needs. Ask for a smaller capacity.</source>
        <translation>Ninguna unidad del catálogo cumple estos requisitos. Pida una capacidad menor.</translation>
    </message>
    <message>
        <source>What your money buys</source>
        <translation>Qué obtiene por su dinero</translation>
    </message>
    <message>
        <source>Low and to the left is better, and each bar shows the likely range.</source>
        <translation>Cuanto más abajo y a la izquierda, mejor; cada barra muestra el rango probable.</translation>
    </message>
    <message>
        <source>Drives with no price are not shown.</source>
        <translation>No se muestran las unidades sin precio.</translation>
    </message>
    <message>
        <source>A dot is filled if a test or a review measured the drive.</source>
        <translation>El punto está relleno si una prueba o una reseña midió la unidad.</translation>
    </message>
    <message>
        <source>about %1, where your drive takes %2</source>
        <translation>aproximadamente %1, mientras que su unidad tarda %2</translation>
    </message>
    <message>
        <source>Each drive that fits is timed on one task for the chosen use. Its price is then weighed by that time, its capacity and its sturdiness, and the lowest wins. The current drive is kept unless another saves a quarter of its time.</source>
        <translation>Se estima el tiempo de cada unidad compatible en una tarea del uso elegido. Luego su precio se pondera por ese tiempo, su capacidad y su robustez, y gana el más bajo. Se conserva la unidad actual salvo que otra ahorre una cuarta parte de su tiempo.</translation>
    </message>
    <message>
        <source>The new drive saves about %1 each time.</source>
        <translation>La unidad nueva ahorra cerca de %1 cada vez.</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas las columnas</translation>
    </message>
    <message>
        <source>Suggest drives…</source>
        <translation>Sugerir unidades…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>El gráfico…</translation>
    </message>
    <message>
        <source>The table…</source>
        <translation>La tabla…</translation>
    </message>
    <message>
        <source>Add only the chart to the report</source>
        <translation>Añadir solo el gráfico al informe</translation>
    </message>
    <message>
        <source>Drives that are worth pricing</source>
        <translation>Unidades que vale la pena cotizar</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>--suggest takes no drives to compare. Give yours with --current.</source>
        <translation>--suggest no admite unidades para comparar. Indique la suya con --current.</translation>
    </message>
    <message>
        <source>Suggest drives from the catalogue that are worth pricing</source>
        <translation>Sugiere unidades del catálogo que vale la pena cotizar</translation>
    </message>
    <message>
        <source>A SATA SSD fits almost any computer, and needs no M.2 slot.</source>
        <translation>Un SSD SATA sirve en casi cualquier equipo y no necesita ranura M.2.</translation>
    </message>
    <message>
        <source>It is a close call with %1, at %2, and a review of their long writes would settle it.</source>
        <translation>Casi empata con %1, que cuesta %2, y una reseña de sus escrituras largas lo decidiría.</translation>
    </message>
    <message>
        <source>It is a close call with %1, at %2, and a test of both would settle it.</source>
        <translation>Casi empata con %1, que cuesta %2, y una prueba de ambas lo decidiría.</translation>
    </message>
    <message>
        <source>The runner-up, %1, costs %2, or %3 per TB.</source>
        <translation>La segunda opción, %1, cuesta %2, es decir, %3 por TB.</translation>
    </message>
    <message>
        <source>For %1 more, %2 would give you another %3 of space.</source>
        <translation>Por %1 más, %2 le daría %3 más de espacio.</translation>
    </message>
    <message>
        <source>%1 costs %2 less, but has %3 less space.</source>
        <translation>%1 cuesta %2 menos, pero tiene %3 menos de espacio.</translation>
    </message>
    <message>
        <source>From a rated peak</source>
        <translation>A partir de un pico nominal</translation>
    </message>
    <message>
        <source>%1 costs %2, but QLC flash is slow in long writes.</source>
        <translation>%1 cuesta %2, pero la memoria QLC es lenta en las escrituras largas.</translation>
    </message>
    <message>
        <source>Before the data check, that count was %1.</source>
        <translation>Antes de la comprobación de datos, ese número era %1.</translation>
    </message>
    <message>
        <source>It has been used for much longer than its counters say</source>
        <translation>Se ha usado mucho más tiempo del que indican sus contadores</translation>
    </message>
    <message>
        <source>It reports no faults, and a little use</source>
        <translation>No informa de fallos, y tiene poco uso</translation>
    </message>
    <message>
        <source>A few weeks in your own computer would explain that. If you have only just unpacked it, ask the seller about it.</source>
        <translation>Unas semanas en su propia computadora lo explicarían. Si acaba de desempacarla, pregúntele al vendedor.</translation>
    </message>
    <message>
        <source>It is slow on this connection, which may not be the drive&apos;s fault</source>
        <translation>Es lenta con esta conexión, lo que quizá no sea culpa de la unidad</translation>
    </message>
    <message>
        <source>Return it, because its counters were reset to hide its use</source>
        <translation>Devuélvala, porque reiniciaron sus contadores para ocultar su uso</translation>
    </message>
    <message>
        <source>This drive is used, and its counters were reset</source>
        <translation>Esta unidad es usada, y sus contadores fueron reiniciados</translation>
    </message>
    <message>
        <source>The command “smartctl --log=farm” shows the FARM log, Seagate&apos;s second record of use.</source>
        <translation>El comando «smartctl --log=farm» muestra el registro FARM, el segundo historial de uso de Seagate.</translation>
    </message>
    <message>
        <source>Only %1 of the claimed capacity is real</source>
        <translation>Solo el %1 de la capacidad declarada es real</translation>
    </message>
    <message>
        <source>Claimed capacity</source>
        <translation>Capacidad declarada</translation>
    </message>
    <message>
        <source>Real capacity</source>
        <translation>Capacidad real</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Pedido %1</translation>
    </message>
    <message>
        <source>This drive is connected without UAS</source>
        <translation>Esta unidad está conectada sin UAS</translation>
    </message>
    <message>
        <source>UAS lets a USB drive work on several requests at once. Without it an SSD is slower, above all with small files. Some enclosures and ports lack it, and Linux turns it off for bridges that are known to fail with it.</source>
        <translation>UAS permite que una unidad USB atienda varias solicitudes a la vez. Sin él, un SSD es más lento, sobre todo con archivos pequeños. Algunas carcasas y puertos no lo tienen, y Linux lo desactiva en los adaptadores que se sabe que fallan con él.</translation>
    </message>
    <message>
        <source>The enclosure or card reader is a possible cause, because its own link to the drive can be slower than the one that Linux sees.</source>
        <translation>La carcasa o el lector de tarjetas es una causa posible, porque su propio enlace con la unidad puede ser más lento que el que ve Linux.</translation>
    </message>
    <message>
        <source>UAS is off, so the drive gets one request at a time: try another port, cable or enclosure.</source>
        <translation>UAS está desactivado, así que la unidad recibe las solicitudes de una en una: pruebe con otro puerto, cable o carcasa.</translation>
    </message>
    <message>
        <source>Its link has fallen from %1 to %2, so check its slot, port and cable.</source>
        <translation>Su enlace bajó de %1 a %2, así que revise la ranura, el puerto y el cable.</translation>
    </message>
    <message>
        <source>Its temperature has risen from %1 to %2.</source>
        <translation>Su temperatura subió de %1 a %2.</translation>
    </message>
    <message>
        <source>It was %1 full and is now %2 full, which slows hard disks and many SSDs.</source>
        <translation>Su ocupación pasó del %1 al %2, lo que vuelve más lentos a los discos duros y a muchos SSD.</translation>
    </message>
    <message>
        <source>The tests recorded no other change, so back up your files and test again after a restart.</source>
        <translation>Las pruebas no registraron ningún otro cambio, así que respalde sus archivos y repita la prueba después de reiniciar.</translation>
    </message>
    <message>
        <source>It reads at %1, down from %2.</source>
        <translation>Lee a %1, y antes leía a %2.</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed has fallen by %1 since an earlier test</source>
        <translation>La velocidad de lectura de esta unidad bajó un %1 desde una prueba anterior</translation>
    </message>
    <message>
        <source>This drive&apos;s read speed has fallen by %1 since %2</source>
        <translation>La velocidad de lectura de esta unidad bajó un %1 desde el %2</translation>
    </message>
    <message>
        <source>%1 less than before</source>
        <translation>%1 menos que antes</translation>
    </message>
    <message>
        <source>A SATA SSD takes %1</source>
        <translation>Un SSD SATA tarda %1</translation>
    </message>
    <message>
        <source>A hard disk takes %1</source>
        <translation>Un disco duro tarda %1</translation>
    </message>
    <message>
        <source>It failed a self-test.</source>
        <translation>No superó una autoprueba.</translation>
    </message>
    <message>
        <source>Its counters were reset: SMART claims %1, and its FARM log has recorded %2.</source>
        <translation>Sus contadores fueron reiniciados: SMART indica %1, y su registro FARM ha contado %2.</translation>
    </message>
    <message>
        <source>If it was sold as new, return it.</source>
        <translation>Si se la vendieron como nueva, devuélvala.</translation>
    </message>
    <message>
        <source>From the report that you opened on %1</source>
        <translation>Del informe que abrió el %1</translation>
    </message>
    <message>
        <source>Partly from the report that you opened on %1</source>
        <translation>En parte, del informe que abrió el %1</translation>
    </message>
    <message>
        <source>Last self-test</source>
        <translation>Última autoprueba</translation>
    </message>
    <message>
        <source>The drive&apos;s test of itself. A failure stands until an equally long test passes.</source>
        <translation>La prueba que la unidad se hace a sí misma. Un fallo cuenta hasta que supere otra prueba igual de larga.</translation>
    </message>
    <message>
        <source>%1 holds no health figures. Run smartctl with --xall; if you did, this drive does not report its health.</source>
        <translation>%1 no contiene datos de salud. Ejecute smartctl con --xall; si ya lo hizo, esta unidad no informa de su salud.</translation>
    </message>
    <message>
        <source>%1 is not a health report. Caudal reads those of smartctl, nvme smart-log and CrystalDiskInfo. To make one, run: sudo smartctl --xall /dev/DRIVE</source>
        <translation>%1 no es un informe de salud. Caudal lee los de smartctl, nvme smart-log y CrystalDiskInfo. Para crear uno, ejecute: sudo smartctl --xall /dev/UNIDAD</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Use the whole report, as its program wrote it.</source>
        <translation>No se puede leer %1: %2. Use el informe completo, tal como lo escribió su programa.</translation>
    </message>
    <message>
        <source>it describes more than %L1 drives</source>
        <translation>describe más de %L1 unidades</translation>
    </message>
    <message>
        <source>it gives one drive more than %1 attributes</source>
        <translation>le asigna a una unidad más de %1 atributos</translation>
    </message>
    <message>
        <source>This drive claims %1 and holds between %2 and %3</source>
        <translation>Esta unidad declara %1 y guarda entre %2 y %3</translation>
    </message>
    <message>
        <source>Read it again, to see what the data check changed</source>
        <translation>Leerla de nuevo para ver qué cambió con la comprobación de datos</translation>
    </message>
    <message>
        <source>Find out whether its counters were reset</source>
        <translation>Averiguar si reiniciaron sus contadores</translation>
    </message>
    <message>
        <source>Report for the seller</source>
        <translation>Informe para el vendedor</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Número de pedido</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>Cuello de botella: %1</translation>
    </message>
    <message>
        <source>Attach a datasheet</source>
        <translation>Asociar una ficha técnica</translation>
    </message>
    <message>
        <source>Paste a report</source>
        <translation>Pegar un informe</translation>
    </message>
    <message>
        <source>Read more with smartctl</source>
        <translation>Leer más con smartctl</translation>
    </message>
    <message>
        <source>Forget the report</source>
        <translation>Olvidar el informe</translation>
    </message>
    <message>
        <source>Open a health report</source>
        <translation>Abrir un informe de salud</translation>
    </message>
    <message>
        <source>This report is not kept, because it could be of a drive other than those connected.</source>
        <translation>Este informe no se guarda, porque podría ser de una unidad distinta de las conectadas.</translation>
    </message>
    <message>
        <source>Caudal keeps these figures with %1.</source>
        <translation>Caudal guarda estos datos con %1.</translation>
    </message>
    <message>
        <source>Show the drives&apos; health, or read the reports of smartctl, nvme-cli and CrystalDiskInfo</source>
        <translation>Mostrar la salud de las unidades, o leer los informes de smartctl, nvme-cli y CrystalDiskInfo</translation>
    </message>
    <message>
        <source>With --seller, the number of the order</source>
        <translation>Con --seller, el número de pedido</translation>
    </message>
    <message>
        <source>For one figure, empty the drive and check all of it.</source>
        <translation>Para obtener una sola cifra, vacíe la unidad y compruébela entera.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date in a sentence, in Qt&apos;s date format: 12 November 2026.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Loads %1 in</source>
        <translation>Carga %1 en</translation>
    </message>
    <message>
        <source>Spending %1 GPU-hours, with checkpoints of %2</source>
        <translation>Así se gastan %1 horas de GPU, con checkpoints de %2</translation>
    </message>
    <message>
        <source>The plan, at the rated speed</source>
        <translation>El plan, a la velocidad nominal</translation>
    </message>
    <message>
        <source>The job, at the measured speed</source>
        <translation>El trabajo, a la velocidad medida</translation>
    </message>
    <message>
        <source>%1, so each pause takes %2</source>
        <translation>%1, así que cada pausa dura %2</translation>
    </message>
    <message>
        <source>Hours lost waiting</source>
        <translation>Horas perdidas en esperas</translation>
    </message>
    <message>
        <source>What a datasheet&apos;s speed is worth when you pay for a supercomputer by the hour.</source>
        <translation>Cuánto vale la velocidad de una ficha técnica cuando la supercomputadora se paga por hora.</translation>
    </message>
    <message>
        <source>Time between checkpoints</source>
        <translation>Tiempo entre checkpoints</translation>
    </message>
    <message>
        <source>You pay for your GPUs even while they wait for a checkpoint of %1 to be saved. By the speed on the SSD&apos;s box, you plan to lose %2 hours that way. How many do you really lose?</source>
        <translation>Las GPU se pagan incluso mientras esperan a que se guarde un checkpoint de %1. Según la velocidad anunciada del SSD, usted prevé perder así %2 horas. ¿Cuántas pierde en realidad?</translation>
    </message>
    <message>
        <source>Over twice as many</source>
        <translation>Más del doble</translation>
    </message>
    <message>
        <source>A quarter more</source>
        <translation>Un cuarto más</translation>
    </message>
    <message>
        <source>About that many</source>
        <translation>Casi las mismas</translation>
    </message>
    <message>
        <source>Make the checkpoints smaller. Is there any size for which the plan comes true?</source>
        <translation>Reduzca el tamaño del checkpoint. ¿Hay algún tamaño con el que se cumpla el plan?</translation>
    </message>
    <message>
        <source>The box says %1. The drive was measured at %2 for the first %3 and at %4 after that, so you lose %5 hours.</source>
        <translation>La caja dice %1. En la unidad se midieron %2 durante los primeros %3 y %4 después, así que se pierden %5 horas.</translation>
    </message>
    <message>
        <source>No size makes it true. Even a checkpoint of %1, which fits in the cache, loses %2 hours instead of %3.</source>
        <translation>El plan no se cumple con ningún tamaño. Incluso con un checkpoint de %1, que cabe en la caché, se pierden %2 horas en vez de %3.</translation>
    </message>
    <message>
        <source>Supercomputers are no different. Expanse advertises %1 petaflops, its speed if no processor ever waited, and its neighbour Voyager gives no peak at all. Only a trial run tells what your hours buy on either.</source>
        <translation>Con las supercomputadoras pasa lo mismo. Expanse anuncia %1 petaflops, su velocidad si ningún procesador esperara nunca, y su vecina Voyager no publica ningún pico. Solo un ensayo dice cuánto rinden las horas en cada una.</translation>
    </message>
    <message>
        <source>Simulation with one %1; nothing was measured on either machine.</source>
        <translation>Simulación con un %1; no se midió nada en ninguna de las dos máquinas.</translation>
    </message>
    <message>
        <source>The result has no sequential read speed.</source>
        <translation>El resultado no incluye la velocidad de lectura secuencial.</translation>
    </message>
    <message>
        <source>The read speed does not reflect the drive (%1).</source>
        <translation>La velocidad de lectura no refleja la de la unidad (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Of %n result(s), the one that counts reads at %1.</source>
        <translation>
            <numerusform>De %n resultado, cuenta el que lee a %1.</numerusform>
            <numerusform>De %n resultados, cuenta el que lee a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An SSD and a hard disk each save a file of %1</source>
        <translation>Un SSD y un disco duro guardan un archivo de %1</translation>
    </message>
    <message>
        <source>An inexpensive SSD starts writing %1 times as fast as a hard disk. Each of them saves a file of %2. How much sooner does the SSD finish?</source>
        <translation>Un SSD económico empieza a escribir %1 veces más rápido que un disco duro. Cada uno guarda un archivo de %2. ¿Cuándo termina el SSD, comparado con el disco?</translation>
    </message>
    <message>
        <source>Only a little sooner</source>
        <translation>Solo un poco antes</translation>
    </message>
    <message>
        <source>In a third of the time</source>
        <translation>En un tercio del tiempo</translation>
    </message>
    <message>
        <source>In a tenth of the time</source>
        <translation>En un décimo del tiempo</translation>
    </message>
    <message>
        <source>Make the file smaller. Up to what size does the SSD keep its whole lead? Then try the other SSDs.</source>
        <translation>Reduzca el archivo. ¿Hasta qué tamaño conserva el SSD toda su ventaja? Luego pruebe los otros SSD.</translation>
    </message>
    <message>
        <source>Its fast cache holds only %1, and after that its QLC flash writes at %2. So it takes %3, against the disk&apos;s %4.</source>
        <translation>En su caché rápida solo caben %1, y después su flash QLC escribe a %2. Por eso tarda %3, y el disco %4.</translation>
    </message>
    <message>
        <source>It keeps its lead while the file fits in the cache. The TLC drives slow down too, but only to %1 and %2, and the enterprise SSD never does.</source>
        <translation>El SSD conserva la ventaja mientras el archivo cabe en la caché. Las unidades TLC también se frenan, pero solo hasta %1 y %2, y el SSD empresarial no se frena nunca.</translation>
    </message>
    <message>
        <source>A datasheet describes the cache. For long writes, look for the speed after it.</source>
        <translation>La ficha técnica describe la caché. Para escrituras largas, busque la velocidad después de la caché.</translation>
    </message>
    <message>
        <source>Change the number of drives, and then the route. On which route do four drives pay off most?</source>
        <translation>Cambie el número de unidades y luego la ruta. ¿En qué ruta rinden más cuatro unidades?</translation>
    </message>
    <message>
        <source>The stages work at once, so the slowest sets the time. The data crosses the memory bus four times, which takes %1 with any number of drives.</source>
        <translation>Las etapas trabajan a la vez, así que la más lenta fija el tiempo. Los datos cruzan el bus de memoria cuatro veces, lo que tarda %1 con cualquier número de unidades.</translation>
    </message>
    <message>
        <source>GPUDirect avoids the memory, so four drives take %1 where one takes %2. With DirectStorage they take %3.</source>
        <translation>GPUDirect evita la memoria, así que cuatro unidades tardan %1 y una sola %2. Con DirectStorage tardan %3.</translation>
    </message>
    <message>
        <source>A faster part helps only while it is the bottleneck, so find the slowest stage before you buy.</source>
        <translation>Una pieza más rápida solo ayuda mientras es el cuello de botella: busque la etapa más lenta antes de comprar.</translation>
    </message>
    <message>
        <source>A top GPU learns from 3D medical scans, which a good SATA SSD reads for it at %1. For how much of the time is the GPU working?</source>
        <translation>Una GPU de gama alta aprende de tomografías 3D, leídas de un buen SSD SATA a %1. ¿Qué parte del tiempo trabaja la GPU?</translation>
    </message>
    <message>
        <source>Nearly all the time</source>
        <translation>Casi todo el tiempo</translation>
    </message>
    <message>
        <source>About half of it</source>
        <translation>Cerca de la mitad</translation>
    </message>
    <message>
        <source>Less than a fifth</source>
        <translation>Menos de un quinto</translation>
    </message>
    <message>
        <source>The scans need the drive of %1, and for the photos the one of %2 is enough.</source>
        <translation>Las tomografías necesitan la unidad de %1, y para las fotos basta la de %2.</translation>
    </message>
    <message>
        <source>NVMe SSD</source>
        <translation>SSD NVMe</translation>
    </message>
    <message>
        <source>This one has older flash, behind a narrower link.</source>
        <translation>Tiene una flash más antigua, tras un enlace más estrecho.</translation>
    </message>
    <message>
        <source>The wait, to scale</source>
        <translation>La espera, a escala</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>A coffee break</source>
        <translation>Una pausa para el café</translation>
    </message>
    <message>
        <source>Half a day</source>
        <translation>Medio día</translation>
    </message>
    <message>
        <source>A whole year</source>
        <translation>Un año entero</translation>
    </message>
    <message>
        <source>Go down one level at a time. Where are the two largest jumps between RAM and the hard disk?</source>
        <translation>Baje de nivel en nivel. ¿Dónde están los dos saltos más grandes entre la RAM y el disco duro?</translation>
    </message>
    <message>
        <source>The SSD answers in %1, which is %2 times RAM&apos;s %3. On the slowed computer, that is %4.</source>
        <translation>El SSD responde en %1, que son %2 veces los %3 de la RAM. En el equipo lento, eso equivale a %4.</translation>
    </message>
    <message>
        <source>The wait grows %1 times from HBM to Optane, where memory ends, and %2 times from SATA to the hard disk, where parts begin to move.</source>
        <translation>La espera se multiplica por %1 de la HBM a Optane, donde termina la memoria, y por %2 de SATA al disco duro, donde empiezan las piezas móviles.</translation>
    </message>
    <message>
        <source>Each level shows typical products. The caches are those of a Core i7-3770.</source>
        <translation>Cada nivel muestra productos típicos. Las cachés son las de un Core i7-3770.</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lección</numerusform>
            <numerusform>%n lecciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Its link of %1 is full</source>
        <translation>Su enlace de %1 está lleno</translation>
    </message>
    <message>
        <source>Its link carries %1</source>
        <translation>Su enlace admite %1</translation>
    </message>
    <message>
        <source>A SATA SSD and an NVMe SSD have the same flash, but NVMe&apos;s link is %1 times as fast. A program reads one small block at a time. How much faster is the NVMe drive?</source>
        <translation>Un SSD SATA y uno NVMe tienen la misma flash, pero el enlace de NVMe es %1 veces más rápido. Un programa lee bloques pequeños, de uno en uno. ¿Cuánto más rápida es la unidad NVMe?</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>Casi nada</translation>
    </message>
    <message>
        <source>About %1 times</source>
        <translation>Unas %1 veces</translation>
    </message>
    <message>
        <source>Raise the queue depth, the number of blocks asked for at once. Where does SATA stop gaining?</source>
        <translation>Aumente la profundidad de cola, el número de bloques que se piden a la vez. ¿Dónde deja de mejorar SATA?</translation>
    </message>
    <message>
        <source>A single read spends nearly all its time in the flash, and not on the link. It takes %1 on SATA and %2 on NVMe.</source>
        <translation>Una sola lectura pasa casi todo su tiempo en la flash, y no en el enlace. Tarda %1 con SATA y %2 con NVMe.</translation>
    </message>
    <message>
        <source>With small blocks, SATA fills its link at a depth of %1. NVMe goes on, and at %2 it is %3 times as fast.</source>
        <translation>Con bloques pequeños, SATA llena su enlace a una profundidad de %1. NVMe sigue subiendo, y con %2 es %3 veces más rápido.</translation>
    </message>
    <message>
        <source>You may read “100 µs for SATA against 20 to 30 µs for NVMe”. So low a figure is usually that of writes. For reads, NVMe wins by serving many at once.</source>
        <translation>A veces se lee «100 µs en SATA frente a 20 o 30 µs en NVMe». Una cifra tan baja suele ser de escritura. En lectura, NVMe gana porque atiende muchas solicitudes a la vez.</translation>
    </message>
    <message>
        <source>An NVMe SSD with newer flash reads in about %1, and most of that gain comes from the flash.</source>
        <translation>Un SSD NVMe con flash más nueva lee en unos %1, y casi toda esa mejora viene de la flash.</translation>
    </message>
    <message>
        <source>Simulation by Little&apos;s law, with flash that serves any number of requests.</source>
        <translation>Simulación según la ley de Little, con una flash que atiende cualquier número de solicitudes.</translation>
    </message>
    <message numerus="yes">
        <source>%n million file(s)</source>
        <translation>
            <numerusform>%n millón de archivos</numerusform>
            <numerusform>%n millones de archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Time to load %1 as %2 of %3</source>
        <translation>Tiempo de carga de %1 en %2 de %3</translation>
    </message>
    <message>
        <source>Loading %1 as %2 of %3</source>
        <translation>Carga de %1 en %2 de %3</translation>
    </message>
    <message>
        <source>A fast SSD loads one file of %1 in %2. How long does it take if the same data is cut into %3, which are read one after another?</source>
        <translation>Un SSD rápido carga un archivo de %1 en %2. ¿Cuánto tarda si los mismos datos se reparten en %3, que se leen uno tras otro?</translation>
    </message>
    <message>
        <source>About as long</source>
        <translation>Más o menos lo mismo</translation>
    </message>
    <message>
        <source>About twice as long</source>
        <translation>Cerca del doble</translation>
    </message>
    <message>
        <source>Over 50 times as long</source>
        <translation>Más de 50 veces ese tiempo</translation>
    </message>
    <message>
        <source>Each file takes %1 to find, so %2 add %3 to the %4 of reading. That is %5 times as long.</source>
        <translation>Encontrar cada archivo tarda %1, así que %2 suman %3 a los %4 de lectura. El tiempo se multiplica por %5.</translation>
    </message>
    <message>
        <source>The time all but stops falling at %1 on this SSD, and at %2 on the hard disk.</source>
        <translation>El tiempo casi deja de bajar con archivos de %1 en este SSD, y de %2 en el disco duro.</translation>
    </message>
    <message>
        <source>Add workers until nearly every step is held up. Does it help to make slow reads ten times rarer?</source>
        <translation>Agregue procesos hasta que casi todos los pasos se demoren. ¿Sirve que las lecturas lentas sean diez veces más raras?</translation>
    </message>
    <message>
        <source>With %1 workers, %2 of the steps are held up. Slow reads that are ten times rarer bring that down to %3.</source>
        <translation>Con %1 procesos se demora el %2 de los pasos. Si las lecturas lentas son diez veces más raras, baja al %3.</translation>
    </message>
    <message>
        <source>Pause for each checkpoint</source>
        <translation>Pausa por checkpoint</translation>
    </message>
    <message>
        <source>Life of the checkpoints&apos; drive</source>
        <translation>Vida de la unidad de checkpoints</translation>
    </message>
    <message>
        <source>A lab keeps a model&apos;s checkpoints, its dataset and an archive of old data on its fastest drives. How much of that cost can it cut, by moving data to cheaper drives, without harming the training?</source>
        <translation>Un laboratorio guarda los checkpoints de un modelo, sus datos de entrenamiento y un archivo histórico en sus unidades más rápidas. ¿Cuánto de ese costo puede ahorrar con unidades más baratas, sin perjudicar el entrenamiento?</translation>
    </message>
    <message>
        <source>About a tenth</source>
        <translation>Cerca de un décimo</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>Cerca de la mitad</translation>
    </message>
    <message>
        <source>About nine tenths</source>
        <translation>Cerca de nueve décimos</translation>
    </message>
    <message>
        <source>Move each kind of data. What is the cheapest arrangement in which no figure gets a ✕?</source>
        <translation>Mueva cada tipo de datos. ¿Cuál es el reparto más barato en el que ninguna cifra lleva una ✕?</translation>
    </message>
    <message>
        <source>Nearly all the bytes are the archive&apos;s %1, which is seldom read and needs no speed. The cost falls from %2 to %3.</source>
        <translation>Casi todos los bytes son los %1 del archivo histórico, que se lee poco y no necesita velocidad. El costo baja de %2 a %3.</translation>
    </message>
    <message>
        <source>The cheapest arrangement costs %1. Checkpoints: %2. Dataset: %3. Archive: %4.</source>
        <translation>El reparto más barato cuesta %1. Checkpoints: %2. Dataset: %3. Archivo histórico: %4.</translation>
    </message>
    <message>
        <source>A program changes small pieces of data all over an SSD that is nearly full. For each page that the program writes, how many does the SSD write to its flash?</source>
        <translation>Un programa hace pequeñas escrituras dispersas en un SSD casi lleno. Por cada página que escribe el programa, ¿cuántas escribe el SSD en su flash?</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exactamente una</translation>
    </message>
    <message>
        <source>A little over one</source>
        <translation>Poco más de una</translation>
    </message>
    <message>
        <source>About four</source>
        <translation>Unas cuatro</translation>
    </message>
    <message>
        <source>Empty the drive a little, and then write sequentially. How far does the amplification fall?</source>
        <translation>Vacíe un poco la unidad y luego escriba de forma secuencial. ¿Hasta dónde baja la amplificación?</translation>
    </message>
    <message>
        <source>Flash erases only whole blocks. To reuse a block of 16 pages in which 12 are still live, the drive moves those 12 to gain room for 4: (4 + 12) ÷ 4 = 4.</source>
        <translation>La flash solo borra bloques enteros. Para reutilizar un bloque de 16 páginas en el que 12 siguen siendo válidas, la unidad mueve esas 12 y gana espacio para 4: (4 + 12) ÷ 4 = 4.</translation>
    </message>
    <message>
        <source>Half full, it falls to about %1, because most pages in a block are stale. With sequential or zoned writes it is 1.</source>
        <translation>Con la unidad a medio llenar, la amplificación baja a cerca de %1, porque casi todas las páginas de un bloque están obsoletas. Con escrituras secuenciales o por zonas es 1.</translation>
    </message>
    <message>
        <source>Random writes on a full drive wear it most, so leave some of an SSD free.</source>
        <translation>Lo que más desgasta es la escritura aleatoria en una unidad llena, así que deje libre una parte del SSD.</translation>
    </message>
    <message>
        <source>Circle your prediction for each question, and write down why you expect it.</source>
        <translation>Marque su predicción en cada pregunta y escriba por qué la espera.</translation>
    </message>
    <message>
        <source>How fast is your drive?</source>
        <translation>¿Qué tan rápida es su unidad?</translation>
    </message>
    <message>
        <source>Plug your computer in and close your other programs. The test takes a few minutes, and does not touch your files.</source>
        <translation>Conecte el equipo a la corriente y cierre los demás programas. La prueba tarda unos minutos y no toca sus archivos.</translation>
    </message>
    <message>
        <source>Type “cmd” in the Start menu, choose “Run as administrator”, and enter this command:</source>
        <translation>Escriba «cmd» en el menú Inicio, elija «Ejecutar como administrador» e ingrese este comando:</translation>
    </message>
    <message>
        <source>It shows nothing, and copies its report. When the prompt returns, paste the report into Notepad and save it. If you have CrystalDiskMark, you can press All and then choose File, Save Text instead.</source>
        <translation>El comando no muestra nada y copia su informe. Cuando termine, pegue el informe en el Bloc de notas y guárdelo. Si tiene CrystalDiskMark, también puede presionar All y luego elegir Archivo, Guardar texto.</translation>
    </message>
    <message>
        <source>Install AmorphousDiskMark, which is free in the App Store, and press All. Choose Edit, Copy, paste the report into a plain text file, and save it.</source>
        <translation>Instale AmorphousDiskMark, que es gratis en la App Store, y presione All. Elija Edit, Copy, pegue el informe en un archivo de texto sin formato y guárdelo.</translation>
    </message>
    <message>
        <source>Install Caudal, and enter this command. KDiskMark&apos;s report works too.</source>
        <translation>Instale Caudal e ingrese este comando. También sirve el informe de KDiskMark.</translation>
    </message>
    <message>
        <source>What to send</source>
        <translation>Qué enviar</translation>
    </message>
    <message>
        <source>Send that one file, named after yourself, or paste its text where your teacher asks. Send a screenshot only if nothing else works, because someone has to type its figures in.</source>
        <translation>Envíe solo ese archivo, con su propio nombre, o pegue el texto donde se lo pida su docente. Envíe una captura de pantalla solo si nada más funciona, porque alguien tendrá que copiar las cifras.</translation>
    </message>
    <message>
        <source>The fastest drives that you could buy in %1</source>
        <translation>Las unidades más rápidas a la venta en %1</translation>
    </message>
    <message>
        <source>Read speed, MB/s</source>
        <translation>Velocidad de lectura, MB/s</translation>
    </message>
    <message>
        <source>Loads 1 TB in %1</source>
        <translation>Carga 1 TB en %1</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Su predicción</translation>
    </message>
    <message>
        <source>The best consumer SSD of 2010 read at %1. Draw how you think that speed grew until 2026. What shape is the real curve?</source>
        <translation>El mejor SSD de consumo de 2010 leía a %1. Dibuje cómo cree que creció esa velocidad hasta 2026. ¿Qué forma tiene la curva real?</translation>
    </message>
    <message>
        <source>A steady climb</source>
        <translation>Una subida constante</translation>
    </message>
    <message>
        <source>Ever larger steps</source>
        <translation>Escalones cada vez mayores</translation>
    </message>
    <message>
        <source>A rise that levels off</source>
        <translation>Una subida que se aplana</translation>
    </message>
    <message>
        <source>Compare the curve with your guess, and switch the scale. What does the log scale reveal?</source>
        <translation>Compare la curva con su predicción y cambie la escala. ¿Qué revela la escala logarítmica?</translation>
    </message>
    <message>
        <source>SSDs soon fill their link, and then wait for the next one, which is about twice as fast. So they went from %1 to %2, or %3 times as fast.</source>
        <translation>Los SSD llenan pronto su enlace y luego esperan al siguiente, que es casi el doble de rápido. Así pasaron de %1 a %2, es decir, %3 veces más.</translation>
    </message>
    <message>
        <source>On the log scale, each doubling is a step of the same height. It also shows that hard disks became only %1 times as fast.</source>
        <translation>En la escala logarítmica, cada duplicación es un escalón de la misma altura. También se ve que los discos duros solo multiplicaron su velocidad por %1.</translation>
    </message>
    <message>
        <source>Growth that multiplies is easy to underestimate, because most of it comes at the end.</source>
        <translation>Es fácil subestimar un crecimiento que se multiplica, porque casi todo llega al final.</translation>
    </message>
    <message>
        <source>Rated peaks of each year&apos;s flagships. The other lessons use an ordinary hard disk, of %1.</source>
        <translation>Picos nominales de los mejores modelos de cada año. Las demás lecciones usan un disco duro común, de %1.</translation>
    </message>
    <message>
        <source>%1 holds no results.</source>
        <translation>%1 no contiene resultados.</translation>
    </message>
    <message>
        <source>A form may have up to %1 rows. Split it by class.</source>
        <translation>Un formulario puede tener hasta %1 filas. Divídalo por clases.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The answer gives no clear read speed.</source>
        <translation>La respuesta no da una velocidad de lectura clara.</translation>
    </message>
    <message>
        <source>%1 holds no result that Caudal knows. To type its figures in, import it in the window. The manual lists the reports and spreadsheets that Caudal reads.</source>
        <translation>%1 no contiene ningún resultado que Caudal conozca. Para escribir sus cifras, impórtelo en la ventana. El manual enumera los informes y las hojas de cálculo que Caudal lee.</translation>
    </message>
    <message>
        <source>Caudal does not know this kind of report.</source>
        <translation>Caudal no conoce este tipo de informe.</translation>
    </message>
    <message>
        <source>%1 is a picture. To type its figures in, import it in the window.</source>
        <translation>%1 es una imagen. Para escribir sus cifras, impórtela en la ventana.</translation>
    </message>
    <message>
        <source>This is a screenshot.</source>
        <translation>Es una captura de pantalla.</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Cifras escritas</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>Agregar una clase</translation>
    </message>
    <message>
        <source>Choose the students&apos; results</source>
        <translation>Elija los resultados de los estudiantes</translation>
    </message>
    <message>
        <source>From a ZIP archive or a form&apos;s CSV…</source>
        <translation>Desde un archivo ZIP o el CSV de un formulario…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Desde una carpeta…</translation>
    </message>
    <message>
        <source>Instructions for measuring a drive</source>
        <translation>Instrucciones para medir una unidad</translation>
    </message>
    <message numerus="yes">
        <source>%n submission(s) to check</source>
        <translation>
            <numerusform>%n entrega por revisar</numerusform>
            <numerusform>%n entregas por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the others</source>
        <translation>Mostrar las demás</translation>
    </message>
    <message>
        <source>Drop what the students sent here: Moodle&apos;s ZIP archive, a form&apos;s CSV, or a folder with a file for each student.</source>
        <translation>Suelte aquí lo que enviaron los estudiantes: el ZIP de Moodle, el CSV de un formulario o una carpeta con un archivo por estudiante.</translation>
    </message>
    <message>
        <source>Drives in three charts</source>
        <translation>Las unidades en tres gráficos</translation>
    </message>
    <message>
        <source>To try the lessons, open this file in a web browser.</source>
        <translation>Para probar las lecciones, abra este archivo en un navegador web.</translation>
    </message>
    <message>
        <source>How fast is storage?</source>
        <translation>¿Qué tan rápido es el almacenamiento?</translation>
    </message>
    <message>
        <source>Include my class&apos;s results, without names</source>
        <translation>Incluir los resultados de mi clase, sin nombres</translation>
    </message>
    <message>
        <source>Include my class&apos;s results, with their names</source>
        <translation>Incluir los resultados de mi clase, con sus nombres</translation>
    </message>
    <message>
        <source>Lessons to take home</source>
        <translation>Lecciones para llevar a casa</translation>
    </message>
    <message>
        <source>This is one web page that works offline, on a phone and in Moodle.</source>
        <translation>Es una sola página web que funciona sin conexión, en el teléfono y en Moodle.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>This is a 16:9 PDF with three slides for each lesson.</source>
        <translation>Es un PDF 16:9 con tres diapositivas por lección.</translation>
    </message>
    <message>
        <source>Moodle quiz</source>
        <translation>Cuestionario de Moodle</translation>
    </message>
    <message>
        <source>Import this file into Moodle&apos;s question bank, in the GIFT format.</source>
        <translation>Importe este archivo en el banco de preguntas de Moodle, con el formato GIFT.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Plan the class</source>
        <translation>Planificar la clase</translation>
    </message>
    <message>
        <source>Not in the plan</source>
        <translation>Fuera del plan</translation>
    </message>
    <message>
        <source>Tick the lessons and put them in order. The presentation and all the exports follow this plan.</source>
        <translation>Marque las lecciones y ordénelas. La presentación y todas las exportaciones siguen este plan.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message numerus="yes">
        <source>A class of %n minute(s)</source>
        <translation>
            <numerusform>Clase de %n minuto</numerusform>
            <numerusform>Clase de %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>All the lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Caudal cannot show this kind of file. Open it in another program to read its figures.</source>
        <translation>Caudal no puede mostrar este tipo de archivo. Ábralo en otro programa para leer sus cifras.</translation>
    </message>
    <message>
        <source>Type in the figures</source>
        <translation>Escribir las cifras</translation>
    </message>
    <message>
        <source>Copy the speeds from the report. Only the sequential read is needed.</source>
        <translation>Copie las velocidades del informe. Solo hace falta la lectura secuencial.</translation>
    </message>
    <message>
        <source>Random read (RND4K Q1T1)</source>
        <translation>Lectura aleatoria (RND4K Q1T1)</translation>
    </message>
    <message>
        <source>Type in the figures…</source>
        <translation>Escribir las cifras…</translation>
    </message>
    <message>
        <source>Give the results of one class, in a folder, a ZIP archive or a form&apos;s CSV.</source>
        <translation>Indique los resultados de una sola clase, en una carpeta, un archivo ZIP o el CSV de un formulario.</translation>
    </message>
    <message>
        <source>Export the lessons as a web page (HTML), as slides (PDF) or as a Moodle quiz (GIFT)</source>
        <translation>Exportar las lecciones como página web (HTML), diapositivas (PDF) o cuestionario de Moodle (GIFT)</translation>
    </message>
    <message>
        <source>The lessons to include, in order, or “short” for a class of 45 minutes: %1</source>
        <translation>Las lecciones que se incluyen, en orden, o «short» para una clase de 45 minutos: %1</translation>
    </message>
    <message>
        <source>Write this sheet for printing instead</source>
        <translation>Escribir en su lugar esta hoja para imprimir</translation>
    </message>
    <message>
        <source>--hide-names needs the results of a class, in a folder, a ZIP archive or a form&apos;s CSV.</source>
        <translation>--hide-names necesita los resultados de una clase, en una carpeta, un archivo ZIP o el CSV de un formulario.</translation>
    </message>
    <message>
        <source>submission</source>
        <translation>entrega</translation>
    </message>
    <message numerus="yes">
        <source>with %n drive(s)</source>
        <translation>
            <numerusform>con %n unidad</numerusform>
            <numerusform>con %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>In a computer with one memory channel, the CPU copies data from a fast SSD to the GPU by way of the memory. You replace one SSD with four. How long does the data take now?</source>
        <translation>En un equipo con un solo canal de memoria, la CPU copia los datos de un SSD rápido a la GPU a través de la memoria. Usted cambia un SSD por cuatro. ¿Cuánto tardan ahora los datos?</translation>
    </message>
    <message>
        <source>Just as long</source>
        <translation>Lo mismo</translation>
    </message>
    <message>
        <source>Half as long</source>
        <translation>La mitad</translation>
    </message>
    <message>
        <source>A quarter as long</source>
        <translation>Un cuarto</translation>
    </message>
    <message>
        <source>Slow a computer down until its nearest cache answers in one second. RAM then takes %1. How long do you wait for an NVMe SSD?</source>
        <translation>Imagine un equipo tan lento que su caché más cercana responde en un segundo. La RAM tarda entonces %1. ¿Cuánto hay que esperar a un SSD NVMe?</translation>
    </message>
    <message>
        <source>Fast memory is scarce and expensive, so it holds only the data in use. MRAM and CXL sit beside RAM, and not beside flash.</source>
        <translation>La memoria rápida es cara y escasa, así que solo guarda los datos en uso. La MRAM y la memoria CXL quedan junto a la RAM, y no junto a la flash.</translation>
    </message>
    <message>
        <source>The same drive, with all the data in one file</source>
        <translation>La misma unidad, con todo en un solo archivo</translation>
    </message>
    <message>
        <source>Waiting for something else</source>
        <translation>Esperando otra cosa</translation>
    </message>
    <message>
        <source>Each stretch shows where its time went. The other drives are estimated from their tests or their ratings.</source>
        <translation>Cada tramo muestra en qué se fue su tiempo. Las otras unidades se estiman a partir de sus pruebas o de sus cifras nominales.</translation>
    </message>
    <message>
        <source>Its files were on %1.</source>
        <translation>Sus archivos estaban en %1.</translation>
    </message>
    <message>
        <source>Your job took %1. A part of it may have been waiting for data, or for something else such as a GPU.</source>
        <translation>Su trabajo tardó %1. Una parte de él pudo estar esperando datos, o bien otra cosa, como una GPU.</translation>
    </message>
    <message>
        <source>One watching cannot tell whether a faster drive would help</source>
        <translation>Con una sola observación no se sabe si ayudaría una unidad más rápida</translation>
    </message>
    <message>
        <source>A faster drive would not help: something else sets the pace</source>
        <translation>Una unidad más rápida no ayudaría: otra cosa marca el ritmo</translation>
    </message>
    <message>
        <source>The job mostly waited for a GPU, the network or a timer.</source>
        <translation>El trabajo esperó sobre todo a una GPU, a la red o a un temporizador.</translation>
    </message>
    <message>
        <source>A second run, now that the data is in RAM, would settle how much a faster drive can save.</source>
        <translation>Una segunda ejecución, ahora que los datos están en la RAM, aclararía cuánto puede ahorrar una unidad más rápida.</translation>
    </message>
    <message>
        <source>The second run settles nothing, because it did other work or read its data from the drive again. Try a smaller job, whose data fits in RAM.</source>
        <translation>La segunda ejecución no aclara nada, porque hizo otro trabajo o volvió a leer los datos de la unidad. Pruebe con un trabajo más pequeño, cuyos datos quepan en la RAM.</translation>
    </message>
    <message>
        <source>Run the command again</source>
        <translation>Ejecutar el comando otra vez</translation>
    </message>
    <message>
        <source>--second-run needs the command again, after --.</source>
        <translation>--second-run necesita el comando otra vez, después de --.</translation>
    </message>
    <message>
        <source>No recording is named “%1”. Give the first run&apos;s file with --open.</source>
        <translation>Ninguna grabación se llama «%1». Indique el archivo de la primera ejecución con --open.</translation>
    </message>
    <message>
        <source>Repeat this command with --second-run.</source>
        <translation>Repita este comando con --second-run.</translation>
    </message>
    <message>
        <source>Run the command again with its data in RAM, to settle its last recording</source>
        <translation>Ejecutar el comando otra vez con sus datos en la RAM, para aclarar su última grabación</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>Write speed just after the cache</source>
        <translation>Escritura justo después de la caché</translation>
    </message>
    <message>
        <source>Source of the speed after the cache</source>
        <translation>Fuente de la velocidad tras la caché</translation>
    </message>
    <message>
        <source>Your drive&apos;s health needs attention.</source>
        <translation>La salud de su unidad requiere atención.</translation>
    </message>
    <message>
        <source>The first %1 were measured.</source>
        <translation>Se midió hasta %1.</translation>
    </message>
    <message>
        <source>DWPD means drive writes per day. A TBW rating already allows for write amplification, so none is added.</source>
        <translation>DWPD significa escrituras completas de la unidad por día. El TBW nominal ya tiene en cuenta la amplificación de escritura, así que no se añade.</translation>
    </message>
    <message>
        <source>The GPUs need %1, and the drive delivers about %2 with files of this size.</source>
        <translation>Las GPU necesitan %1 y la unidad entrega unos %2 con archivos de este tamaño.</translation>
    </message>
    <message>
        <source>To be sure, run “Emulated training” or “File size test”.</source>
        <translation>Para confirmarlo, ejecute «Entrenamiento emulado» o «Prueba de tamaños de archivo».</translation>
    </message>
    <message>
        <source>Saving a checkpoint takes %1, and training stands still meanwhile.</source>
        <translation>Guardar un checkpoint tarda %1, y mientras tanto el entrenamiento se detiene.</translation>
    </message>
    <message>
        <source>%1 is the recording of a job. Open it with: caudal monitor --open FILE</source>
        <translation>%1 es el registro de una tarea. Ábralo con: caudal monitor --open ARCHIVO</translation>
    </message>
    <message>
        <source>A cache of %1 is the drive&apos;s RAM, and not its write cache.</source>
        <translation>Una caché de %1 es la RAM de la unidad, no su caché de escritura.</translation>
    </message>
    <message>
        <source>Writing slows gradually from %1 to %2</source>
        <translation>La escritura baja gradualmente de %1 a %2</translation>
    </message>
    <message>
        <source>That is normal for a hard disk, whose inner tracks are slower. An SSD may be getting hot, or short of free blocks.</source>
        <translation>Es normal en un disco duro, cuyas pistas interiores son más lentas. Un SSD puede estar calentándose o quedándose sin bloques libres.</translation>
    </message>
    <message>
        <source>Your results, comparisons, prices, jobs and reports are files in %1. A backup holds them all, and restoring one adds to what you have here.</source>
        <translation>Sus resultados, comparaciones, precios, tareas e informes son archivos en %1. Una copia de seguridad los incluye todos, y al restaurarla se suman a los que ya tiene aquí.</translation>
    </message>
    <message>
        <source>No drive in the catalogue matches these words.</source>
        <translation>Ninguna unidad del catálogo coincide con estas palabras.</translation>
    </message>
    <message>
        <source>None of these would be noticeably faster than your drive.</source>
        <translation>Ninguna de estas sería notablemente más rápida que su unidad.</translation>
    </message>
    <message>
        <source>The paper size of a PDF or an ODT</source>
        <translation>El tamaño de papel de un PDF o un ODT</translation>
    </message>
    <message>
        <source>A test is still running</source>
        <translation>Hay una prueba en curso</translation>
    </message>
    <message>
        <source>If you close Caudal, the test will end here. What it has measured is kept.</source>
        <translation>Si cierra Caudal, la prueba terminará aquí. Lo que ya midió se conserva.</translation>
    </message>
    <message>
        <source>slowed by its data source</source>
        <translation>limitado por el origen de los datos</translation>
    </message>
    <message>
        <source>The generator is slower than many drives, so the figure is kept out of estimates and verdicts. Run dd again with if=/dev/zero, or test the drive with Caudal.</source>
        <translation>El generador es más lento que muchas unidades, así que la cifra queda fuera de las estimaciones y los veredictos. Vuelva a ejecutar dd con if=/dev/zero, o pruebe la unidad con Caudal.</translation>
    </message>
    <message>
        <source>This drive has not been tested on small files</source>
        <translation>Esta unidad no se ha probado con archivos pequeños</translation>
    </message>
    <message>
        <source>Many of these files are small. Run “%1” for a closer prediction.</source>
        <translation>Muchos de estos archivos son pequeños. Ejecute «%1» para afinar la previsión.</translation>
    </message>
</context>
</TS>
