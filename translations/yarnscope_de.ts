<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Adoption</name>
    <message>
        <source>The settings have no leaf queue %1. Its containers fill their nodes, but its applications are left out.</source>
        <translation>Die Einstellungen haben keine Blatt-Queue %1. Ihre Container belegen ihre Knoten, ihre Anwendungen bleiben aber außen vor.</translation>
    </message>
</context>
<context>
    <name>ApplicationModel</name>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation>Eine Untergrenze, aus späteren Zuteilungen abgeleitet</translation>
    </message>
    <message>
        <source>Waiting because</source>
        <translation>Wartegrund</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Es gibt keine Option %1.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Diese Hilfe ausgeben.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTION...]</source>
        <translation>Aufruf: %1 [OPTION...]</translation>
    </message>
    <message>
        <source>en, de or zh_CN. The default is the system&apos;s.</source>
        <translation>en, de oder zh_CN. Standard ist die Sprache des Systems.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation>„%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 needs a file&apos;s name, and “-” is not one.</source>
        <translation>%1 braucht einen Dateinamen, und „-“ ist keiner.</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>No queue has this name.</source>
        <translation>Keine Queue hat diesen Namen.</translation>
    </message>
    <message>
        <source>No application so far has this name. For a later one, give its id.</source>
        <translation>Bisher hat keine Anwendung diesen Namen. Geben Sie für eine spätere ihre ID an.</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) preempted</source>
        <translation>
            <numerusform>%Ln Container verdrängt</numerusform>
            <numerusform>%Ln Container verdrängt</numerusform>
        </translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht beobachtet</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Applications, the largest change first</source>
        <translation>Anwendungen, größte Änderung zuerst</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>little changed</source>
        <translation>kaum verändert</translation>
    </message>
    <message>
        <source>%1  The ResourceManager restarted.</source>
        <translation>%1  Der ResourceManager wurde neu gestartet.</translation>
    </message>
    <message>
        <source>Capacity: %1 → %2</source>
        <translation>Kapazität: %1 → %2</translation>
    </message>
    <message>
        <source>Used: %1 → %2</source>
        <translation>Belegt: %1 → %2</translation>
    </message>
    <message>
        <source>Pending: %1 → %2</source>
        <translation>Ausstehend: %1 → %2</translation>
    </message>
    <message>
        <source>Applications waiting to start: %1 → %2</source>
        <translation>Auf den Start wartende Anwendungen: %1 → %2</translation>
    </message>
    <message>
        <source>Applications running: %1 → %2</source>
        <translation>Laufende Anwendungen: %1 → %2</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>%1 submitted</source>
        <translation>%1 eingereicht</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1 abgeschlossen</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>%1 zugeteilt</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 gewarnt</translation>
    </message>
    <message>
        <source>%1 preempted</source>
        <translation>%1 verdrängt</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a subject and a list of its changes</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 to %2  %3</source>
        <translation>%1 bis %2  %3</translation>
    </message>
    <message>
        <source>Since %1  %2</source>
        <translation>Seit %1  %2</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1  %2: %3 → %4</source>
        <comment>time, setting, old and new value</comment>
        <translation>%1  %2: %3 → %4</translation>
    </message>
    <message>
        <source>%1  %2 joined.</source>
        <translation>%1  %2 kam hinzu.</translation>
    </message>
    <message>
        <source>%1  %2 came back.</source>
        <translation>%1  %2 kam zurück.</translation>
    </message>
    <message>
        <source>%1  %2 left.</source>
        <translation>%1  %2 schied aus.</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>state %1 → %2</source>
        <translation>Zustand %1 → %2</translation>
    </message>
    <message>
        <source>used %1 → %2</source>
        <translation>belegt %1 → %2</translation>
    </message>
    <message>
        <source>pending %1 → %2</source>
        <translation>ausstehend %1 → %2</translation>
    </message>
    <message>
        <source>guaranteed %1 → %2</source>
        <translation>garantiert %1 → %2</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>eingereicht</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 to %2 UTC (%3)</source>
        <translation>%1 bis %2 UTC (%3)</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 bis %2 (%3)</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>Beobachtet: %1</translation>
    </message>
    <message>
        <source>What changed from %1</source>
        <translation>Änderungen von %1</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Nothing waits for resources in this period</source>
        <translation>In diesem Zeitraum wartet nichts auf Ressourcen</translation>
    </message>
    <message>
        <source>Nothing was reserved in this period</source>
        <translation>In diesem Zeitraum wurde nichts reserviert</translation>
    </message>
    <message>
        <source>This source does not tell what applications ask for</source>
        <translation>Diese Quelle nennt nicht, was Anwendungen anfordern</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>No container ran in this period</source>
        <translation>In diesem Zeitraum lief kein Container</translation>
    </message>
    <message>
        <source>%1 guarantee</source>
        <translation>Garantie %1</translation>
    </message>
    <message>
        <source>%1 maximum</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>Preemption is off. Set %1 to true to turn it on.</source>
        <translation>Preemption ist aus. Setzen Sie %1 auf true, um sie einzuschalten.</translation>
    </message>
    <message>
        <source>No preemption round in this period</source>
        <translation>Keine Preemption-Runde in diesem Zeitraum</translation>
    </message>
    <message>
        <source>No queue was short of its ideal share in this period</source>
        <translation>In diesem Zeitraum lag keine Queue unter ihrem Idealanteil</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>gewarnt</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>verschont</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>off-switch</source>
        <translation>Off-Switch</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>zugeteilt</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>abgeholt</translation>
    </message>
    <message>
        <source>This source does not tell how local containers are</source>
        <translation>Diese Quelle nennt die Lokalität der Container nicht</translation>
    </message>
    <message>
        <source>No container was allocated in this period</source>
        <translation>In diesem Zeitraum wurde kein Container zugeteilt</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation>Noch wurde nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 (containers)</source>
        <translation>%1 (Container)</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 in %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>No demand can be inferred in this period</source>
        <translation>In diesem Zeitraum lässt sich kein Bedarf ableiten</translation>
    </message>
    <message>
        <source>unknown queue</source>
        <translation>unbekannte Queue</translation>
    </message>
    <message>
        <source>This source does not tell what is reserved</source>
        <translation>Diese Quelle nennt nicht, was reserviert ist</translation>
    </message>
    <message>
        <source>at least (inferred)</source>
        <translation>mindestens (abgeleitet)</translation>
    </message>
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation>Eine Untergrenze, aus späteren Zuteilungen abgeleitet</translation>
    </message>
    <message>
        <source>This source does not tell what was used in this period</source>
        <translation>Diese Quelle nennt die Belegung in diesem Zeitraum nicht</translation>
    </message>
    <message>
        <source>This source does not tell of preemption in this period</source>
        <translation>Diese Quelle sagt nichts über Preemption in diesem Zeitraum</translation>
    </message>
    <message>
        <source>This source does not tell of allocations in this period</source>
        <translation>Diese Quelle sagt nichts über Zuteilungen in diesem Zeitraum</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>An estimate from later allocations, which may be too high or too low</source>
        <translation>Eine Schätzung aus späteren Zuteilungen, die zu hoch oder zu niedrig sein kann</translation>
    </message>
    <message>
        <source>one snapshot</source>
        <translation>eine Momentaufnahme</translation>
    </message>
    <message>
        <source>The only moment that the source tells</source>
        <translation>Der einzige Zeitpunkt, den die Quelle nennt</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Configuration files; later ones win.</source>
        <translation>Konfigurationsdateien; spätere haben Vorrang.</translation>
    </message>
    <message>
        <source>The cluster, as COUNTxMEMORY,VCORES: 100x64GiB,16.</source>
        <translation>Der Cluster als COUNTxMEMORY,VCORES: 100x64GiB,16.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>On an idle cluster of %1 × (%2):</source>
        <translation>Auf einem leeren Cluster aus %1 × (%2):</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>Nichts sieht falsch aus.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Garantiert</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>For masters</source>
        <translation>Für Master</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation>geerbt von %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Hadoop refuses this: %1</source>
        <translation>Hadoop lehnt das ab: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>%1 is not set, so Hadoop&apos;s one sample queue is assumed.</source>
        <translation>%1 ist nicht gesetzt, daher wird Hadoops einzige Beispiel-Queue angenommen.</translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2. Is %3 meant?</source>
        <translation>%1 hat keine Wirkung, weil es keine Queue %2 gibt. Ist %3 gemeint?</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 does not list %3.</source>
        <translation>%1 hat keine Wirkung, weil %3 in %2 nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2.</source>
        <translation>%1 hat keine Wirkung, weil es keine Queue %2 gibt.</translation>
    </message>
    <message>
        <source>Hadoop does not know %1. Is %2 meant?</source>
        <translation>Hadoop kennt %1 nicht. Ist %2 gemeint?</translation>
    </message>
    <message>
        <source>The search for stray keys stopped after %1.</source>
        <translation>Die Suche nach verirrten Schlüsseln endete nach %1.</translation>
    </message>
    <message>
        <source>%1 selects another scheduler, so Hadoop ignores these queues.</source>
        <translation>%1 wählt einen anderen Scheduler, daher ignoriert Hadoop diese Queues.</translation>
    </message>
    <message>
        <source>%1: only memory is scheduled, and each container counts as one vcore. The DominantResourceCalculator makes vcores count.</source>
        <translation>%1: Nur Speicher wird verteilt, und jeder Container zählt als ein vCore. Mit dem DominantResourceCalculator zählen auch vCores.</translation>
    </message>
    <message>
        <source>%1 is true, so rounds are planned but nothing is ever preempted.</source>
        <translation>%1 ist true, daher werden Runden geplant, aber nie wird etwas verdrängt.</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is not true.</source>
        <translation>%1 hat keine Wirkung, weil %2 nicht true ist.</translation>
    </message>
    <message>
        <source>%1 is not true, so a queue gets back what it has lent only when the borrower&apos;s containers end.</source>
        <translation>%1 ist nicht true, daher bekommt eine Queue Verliehenes erst zurück, wenn die Container des Entleihers enden.</translation>
    </message>
    <message>
        <source>%1 has no effect on a parent queue, and its children do not inherit it.</source>
        <translation>%1 hat auf einer Eltern-Queue keine Wirkung, und ihre Kinder erben es nicht.</translation>
    </message>
    <message>
        <source>%1 guarantees the queue nothing of the nodes without a label.</source>
        <translation>%1 garantiert der Queue nichts von den Knoten ohne Label.</translation>
    </message>
    <message>
        <source>%1 is 1, so one user stops at the queue&apos;s guarantee, even on an idle cluster.</source>
        <translation>%1 ist 1, daher kommt ein Benutzer nicht über die Garantie der Queue hinaus, auch auf einem leeren Cluster.</translation>
    </message>
    <message>
        <source>%1 is 0 or not set, so the queue may ask for %2 but has no share of it.</source>
        <translation>%1 ist 0 oder nicht gesetzt, daher darf die Queue %2 anfordern, hat aber keinen Anteil daran.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is neither true nor false, so Hadoop takes its default.</source>
        <translation>%1 ist „%2“, also weder true noch false, daher nimmt Hadoop den Standardwert.</translation>
    </message>
    <message>
        <source>%1 is -1, which means 100: the queue may borrow freely.</source>
        <translation>%1 ist -1, was 100 bedeutet: Die Queue darf frei leihen.</translation>
    </message>
    <message>
        <source>%1 is a fraction, not a percentage. At %2, masters can fill a queue and leave no room for their tasks.</source>
        <translation>%1 ist ein Bruchteil, kein Prozentwert. Bei %2 können Master eine Queue füllen und keinen Platz für ihre Tasks lassen.</translation>
    </message>
    <message>
        <source>%1 is fifo in the only queue, so a user&apos;s first application may take all the room while the later ones wait. “fair” shares it.</source>
        <translation>%1 ist in der einzigen Queue fifo, daher kann die erste Anwendung eines Benutzers allen Platz nehmen, während die späteren warten. „fair“ teilt ihn auf.</translation>
    </message>
    <message>
        <source>%1 is not true, and %2 is a shared label. Work without a label may fill its nodes, whatever its queue&apos;s maximum, and block the work that asks for it.</source>
        <translation>%1 ist nicht true, und %2 ist ein geteiltes Label. Arbeit ohne Label kann dessen Knoten füllen, ungeachtet des Maximums ihrer Queue, und die Arbeit blockieren, die es anfordert.</translation>
    </message>
    <message>
        <source>%1 comes to less than one vcore, which Hadoop cuts to 0. Some versions then preempt the queue&apos;s containers even on an idle cluster.</source>
        <translation>%1 ergibt weniger als einen vCore, was Hadoop auf 0 kürzt. Manche Versionen verdrängen die Container der Queue dann selbst auf einem leeren Cluster.</translation>
    </message>
    <message>
        <source>%1 is true and the queue can borrow, so other queues may wait below their guarantee.</source>
        <translation>%1 ist true und die Queue kann leihen, daher warten andere Queues womöglich unterhalb ihrer Garantie.</translation>
    </message>
    <message>
        <source>%1 is 100, so preemption inside the queue acts only for applications of higher priority.</source>
        <translation>%1 ist 100, daher greift Preemption innerhalb der Queue nur für Anwendungen mit höherer Priorität.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>%1 is %2, but a node has only %L3 MiB, so larger requests are refused.</source>
        <translation>%1 ist %2, aber ein Knoten hat nur %L3 MiB, daher werden größere Anforderungen abgelehnt.</translation>
    </message>
    <message>
        <source>%1 rounds every request up to a multiple of %L2 MiB. Masters are rounded too, so fewer applications fit into the masters&apos; share.</source>
        <translation>%1 rundet jede Anforderung auf ein Vielfaches von %L2 MiB auf. Das gilt auch für Master, daher passen weniger Anwendungen in den Master-Anteil.</translation>
    </message>
    <message>
        <source>%1 leaves %L2 MiB for masters, and each takes at least %L3 MiB, so the queue runs one application at a time.</source>
        <translation>%1 lässt %L2 MiB für Master, und jeder braucht mindestens %L3 MiB, daher läuft in der Queue nur eine Anwendung zur selben Zeit.</translation>
    </message>
    <message>
        <source>%1 comes to %L2 MiB, so a master leaves no room for a task, and its job hangs.</source>
        <translation>%1 ergibt %L2 MiB, daher lässt ein Master keinen Platz für einen Task, und sein Job hängt.</translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>An address must not hold a password, since others could read it. Give it in the dialog, or in YARNSCOPE_PASSWORD or YARNSCOPE_PROXY_PASSWORD.</source>
        <translation>Eine Adresse darf kein Passwort enthalten, da andere es lesen könnten. Geben Sie es im Dialog an oder in YARNSCOPE_PASSWORD bzw. YARNSCOPE_PROXY_PASSWORD.</translation>
    </message>
    <message>
        <source>“%1” is not an address such as %2://host:port.</source>
        <translation>„%1“ ist keine Adresse wie %2://host:port.</translation>
    </message>
    <message>
        <source>Give the user by itself, not in the address.</source>
        <translation>Geben Sie den Benutzer gesondert an, nicht in der Adresse.</translation>
    </message>
    <message>
        <source>The path of an address must not hold “;” or “%”.</source>
        <translation>Der Pfad einer Adresse darf weder „;“ noch „%“ enthalten.</translation>
    </message>
    <message>
        <source>The proxy&apos;s address needs a port.</source>
        <translation>Die Adresse des Proxys braucht einen Port.</translation>
    </message>
    <message>
        <source>“%1” is neither a saved cluster nor an address that starts with http:// or https://.</source>
        <translation>„%1“ ist weder ein gespeicherter Cluster noch eine Adresse, die mit http:// oder https:// beginnt.</translation>
    </message>
    <message>
        <source>Give the saved cluster “%1” alone, without other addresses.</source>
        <translation>Geben Sie den gespeicherten Cluster „%1“ allein an, ohne weitere Adressen.</translation>
    </message>
    <message>
        <source>Give the address of a ResourceManager, or a yarn-site.xml that has one.</source>
        <translation>Geben Sie die Adresse eines ResourceManagers an oder eine yarn-site.xml, die eine enthält.</translation>
    </message>
    <message>
        <source>A cluster has at most %1 addresses.</source>
        <translation>Ein Cluster hat höchstens %1 Adressen.</translation>
    </message>
    <message>
        <source>%1 cannot be read as PEM text: %2</source>
        <translation>%1 lässt sich nicht als PEM-Text lesen: %2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form. “keytool -exportcert -rfc” writes one from a Java trust store.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format. „keytool -exportcert -rfc“ schreibt eines aus einem Java-Truststore.</translation>
    </message>
    <message>
        <source>It must be from 100ms to 1h.</source>
        <translation>Der Wert muss zwischen 100ms und 1h liegen.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a file in /logs.</source>
        <translation>„%1“ ist kein Name einer Datei in /logs.</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 3.4.1.</source>
        <translation>„%1“ ist keine Version wie 3.4.1.</translation>
    </message>
    <message>
        <source>A password needs a user.</source>
        <translation>Ein Passwort braucht einen Benutzer.</translation>
    </message>
    <message>
        <source>A password is sent only over https://, or to this machine.</source>
        <translation>Ein Passwort wird nur über https:// oder an diesen Rechner gesendet.</translation>
    </message>
    <message>
        <source>It redirects to %1, and redirects are not followed. If that is the active ResourceManager, add its address. If it is a login page, give a user and a password.</source>
        <translation>Der Server leitet auf %1 um, und Umleitungen wird nicht gefolgt. Ist das der aktive ResourceManager, fügen Sie seine Adresse hinzu. Ist es eine Anmeldeseite, geben Sie Benutzer und Passwort an.</translation>
    </message>
    <message>
        <source>The server answers with status %1.</source>
        <translation>Der Server antwortet mit Status %1.</translation>
    </message>
    <message>
        <source>The server does not have this (status 404). Check the port, and a gateway&apos;s base path.</source>
        <translation>Das gibt es auf dem Server nicht (Status 404). Prüfen Sie den Port und den Basispfad eines Gateways.</translation>
    </message>
    <message>
        <source>You may not read this (status 403). Ask an administrator, or connect as another user.</source>
        <translation>Sie dürfen das nicht lesen (Status 403). Fragen Sie einen Administrator, oder verbinden Sie sich als anderer Benutzer.</translation>
    </message>
    <message>
        <source>The server answers with status %1: %2</source>
        <translation>Der Server antwortet mit Status %1: %2</translation>
    </message>
    <message>
        <source>This is not among the paths that may be asked for.</source>
        <translation>Das gehört nicht zu den Pfaden, die abgefragt werden dürfen.</translation>
    </message>
    <message>
        <source>This address has no route to %1.</source>
        <translation>Diese Adresse führt nicht zu %1.</translation>
    </message>
    <message>
        <source>Stopped before the answer came.</source>
        <translation>Angehalten, bevor die Antwort kam.</translation>
    </message>
    <message>
        <source>Your Kerberos ticket has expired: run kinit.</source>
        <translation>Ihr Kerberos-Ticket ist abgelaufen: Führen Sie kinit aus.</translation>
    </message>
    <message>
        <source>The server wants Kerberos, and you have no ticket: run kinit.</source>
        <translation>Der Server verlangt Kerberos, und Sie haben kein Ticket: Führen Sie kinit aus.</translation>
    </message>
    <message>
        <source>Kerberos gives no ticket for HTTP/%1 (%2). Use the server&apos;s own name, not an alias or an IP address, and check krb5.conf.</source>
        <translation>Kerberos gibt kein Ticket für HTTP/%1 aus (%2). Verwenden Sie den echten Namen des Servers, keinen Alias und keine IP-Adresse, und prüfen Sie krb5.conf.</translation>
    </message>
    <message>
        <source>The password of “%1” was refused. Connect again with the right one.</source>
        <translation>Das Passwort von „%1“ wurde abgelehnt. Verbinden Sie sich erneut mit dem richtigen.</translation>
    </message>
    <message>
        <source>The server wants a user and a password. Give them in the dialog, or with --user and YARNSCOPE_PASSWORD.</source>
        <translation>Der Server verlangt Benutzer und Passwort. Geben Sie beides im Dialog an oder mit --user und YARNSCOPE_PASSWORD.</translation>
    </message>
    <message>
        <source>The server does not accept the user “%1”.</source>
        <translation>Der Server akzeptiert den Benutzer „%1“ nicht.</translation>
    </message>
    <message>
        <source>The server wants a user&apos;s name. Give one in the dialog, or with --user.</source>
        <translation>Der Server verlangt einen Benutzernamen. Geben Sie ihn im Dialog oder mit --user an.</translation>
    </message>
    <message>
        <source>The server refused the Kerberos ticket for HTTP/%1. Use its own name, not an alias or an IP address, and check that the clocks agree.</source>
        <translation>Der Server hat das Kerberos-Ticket für HTTP/%1 abgelehnt. Verwenden Sie seinen echten Namen, keinen Alias und keine IP-Adresse, und prüfen Sie, ob die Uhren übereinstimmen.</translation>
    </message>
    <message>
        <source>The reply is larger than the limit of %1 MiB.</source>
        <translation>Die Antwort überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>TLS failed: %1. If the port serves plain HTTP, use http://.</source>
        <translation>TLS ist fehlgeschlagen: %1. Spricht der Port einfaches HTTP, verwenden Sie http://.</translation>
    </message>
    <message>
        <source>The certificate is for “%1”. Use that name in the address.</source>
        <translation>Das Zertifikat gilt für „%1“. Verwenden Sie diesen Namen in der Adresse.</translation>
    </message>
    <message>
        <source>The certificate is not trusted: %1. Give the CA file of its issuer, “%2”.</source>
        <translation>Das Zertifikat ist nicht vertrauenswürdig: %1. Geben Sie die CA-Datei seines Ausstellers „%2“ an.</translation>
    </message>
    <message>
        <source>The proxy wants a login. Name the user in its address, and put the password in YARNSCOPE_PROXY_PASSWORD.</source>
        <translation>Der Proxy verlangt eine Anmeldung. Nennen Sie den Benutzer in seiner Adresse und das Passwort in YARNSCOPE_PROXY_PASSWORD.</translation>
    </message>
    <message>
        <source>The proxy failed: %1. Check its address.</source>
        <translation>Fehler beim Proxy: %1. Prüfen Sie seine Adresse.</translation>
    </message>
    <message>
        <source>The reply broke off before its end: %1.</source>
        <translation>Die Antwort brach vorzeitig ab: %1.</translation>
    </message>
    <message>
        <source>The connection was refused. Check the port, and that the server is running.</source>
        <translation>Die Verbindung wurde abgelehnt. Prüfen Sie den Port und ob der Server läuft.</translation>
    </message>
    <message>
        <source>The host is unknown. Check its name, or give a proxy.</source>
        <translation>Der Host ist unbekannt. Prüfen Sie seinen Namen, oder geben Sie einen Proxy an.</translation>
    </message>
    <message>
        <source>The server closed the connection, or does not speak HTTP. If the port serves TLS, use https://.</source>
        <translation>Der Server hat die Verbindung geschlossen oder spricht kein HTTP. Spricht der Port TLS, verwenden Sie https://.</translation>
    </message>
    <message>
        <source>The request failed: %1.</source>
        <translation>Die Anfrage ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The server sends the whole log when it is asked for a part.</source>
        <translation>Der Server sendet das ganze Log, wenn nur ein Teil angefragt wird.</translation>
    </message>
    <message>
        <source>No file in /logs is named like a ResourceManager&apos;s log. Name it with --log.</source>
        <translation>Keine Datei in /logs heißt wie das Log eines ResourceManagers. Nennen Sie sie mit --log.</translation>
    </message>
    <message>
        <source>The reply is a web page, not Hadoop&apos;s data. Check the address. If it is a gateway&apos;s login page, give a user and a password.</source>
        <translation>Die Antwort ist eine Webseite, keine Daten von Hadoop. Prüfen Sie die Adresse. Ist es die Anmeldeseite eines Gateways, geben Sie Benutzer und Passwort an.</translation>
    </message>
    <message>
        <source>The reply is malformed or cut short. %1</source>
        <translation>Die Antwort ist fehlerhaft oder abgeschnitten. %1</translation>
    </message>
    <message>
        <source>It is not what was asked for.</source>
        <translation>Sie ist nicht das, was angefragt wurde.</translation>
    </message>
    <message>
        <source>No ResourceManager is active: this one is a standby, and %1 cannot be reached.</source>
        <translation>Kein ResourceManager ist aktiv: Dieser ist im Standby, und %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>No ResourceManager is active: each is a standby. “yarn rmadmin -getAllServiceState” shows their states.</source>
        <translation>Kein ResourceManager ist aktiv: Alle sind im Standby. „yarn rmadmin -getAllServiceState“ zeigt ihre Zustände.</translation>
    </message>
    <message>
        <source>For the time before connecting, nodes, queues and settings are taken to have been as they are now, except where the log says otherwise.</source>
        <translation>Für die Zeit vor dem Verbinden wird angenommen, dass Knoten, Queues und Einstellungen wie jetzt waren, außer wo das Log anderes sagt.</translation>
    </message>
    <message>
        <source>This machine did not poll.</source>
        <translation>Dieser Rechner hat nicht abgefragt.</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>%1 is the active ResourceManager, of Hadoop %2.</source>
        <translation>%1 ist der aktive ResourceManager, mit Hadoop %2.</translation>
    </message>
    <message>
        <source>%1 is a standby, of Hadoop %2.</source>
        <translation>%1 ist im Standby, mit Hadoop %2.</translation>
    </message>
    <message>
        <source>Active one</source>
        <translation>Aktiver RM</translation>
    </message>
    <message>
        <source>The certificate is trusted.</source>
        <translation>Das Zertifikat ist vertrauenswürdig.</translation>
    </message>
    <message>
        <source>The server asks for no name.</source>
        <translation>Der Server verlangt keinen Namen.</translation>
    </message>
    <message>
        <source>As “%1”, by simple authentication.</source>
        <translation>Als „%1“, mit einfacher Authentifizierung.</translation>
    </message>
    <message>
        <source>By Kerberos.</source>
        <translation>Mit Kerberos.</translation>
    </message>
    <message>
        <source>As “%1”, by Kerberos.</source>
        <translation>Als „%1“, mit Kerberos.</translation>
    </message>
    <message>
        <source>As “%1”, with a password.</source>
        <translation>Als „%1“, mit Passwort.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>They are listed, with one request for each application.</source>
        <translation>Sie werden aufgelistet, mit einer Anfrage je Anwendung.</translation>
    </message>
    <message>
        <source>JMX</source>
        <translation>JMX</translation>
    </message>
    <message>
        <source>It gives each queue&apos;s counts of allocations and locality.</source>
        <translation>Es liefert je Queue die Zähler für Zuteilungen und Lokalität.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>%1 tells of every container and kill. Its times are in %2.</source>
        <translation>%1 nennt jeden Container und jeden Abbruch. Die Zeiten sind in %2.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The scheduler&apos;s come from your capacity-scheduler.xml.</source>
        <translation>Die des Schedulers stammen aus Ihrer capacity-scheduler.xml.</translation>
    </message>
    <message>
        <source>The server gives the scheduler&apos;s whole configuration.</source>
        <translation>Der Server liefert die ganze Konfiguration des Schedulers.</translation>
    </message>
    <message>
        <source>HTTP does not tell the calculator, the locality delays or the mappings. What the log lacks too is assumed. Give the capacity-scheduler.xml to be exact.</source>
        <translation>HTTP nennt weder Calculator noch Lokalitätsverzögerungen noch Zuordnungen. Was auch im Log fehlt, wird angenommen. Für Genauigkeit geben Sie die capacity-scheduler.xml an.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Timeline</translation>
    </message>
    <message>
        <source>The server answers, so it helps in looking back.</source>
        <translation>Der Server antwortet und hilft so beim Rückblick.</translation>
    </message>
    <message>
        <source>The Timeline server has no containers. Turn on yarn.rm.system-metrics-publisher.emit-container-events.</source>
        <translation>Der Timeline-Server hat keine Container. Schalten Sie yarn.rm.system-metrics-publisher.emit-container-events ein.</translation>
    </message>
    <message>
        <source>Finished applications cannot be read. %1</source>
        <translation>Abgeschlossene Anwendungen lassen sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>Without the ResourceManager&apos;s log, polling misses containers that live between two polls, and each container&apos;s locality. Ends are known only to within a poll, and kills are worked out from counters. %1</source>
        <translation>Ohne das Log des ResourceManagers entgehen der Abfrage Container, die nur zwischen zwei Abfragen leben, und die Lokalität jedes Containers. Enden sind nur auf eine Abfrage genau bekannt, und Abbrüche werden aus Zählern erschlossen. %1</translation>
    </message>
    <message>
        <source>Reading it is turned off.</source>
        <translation>Das Lesen ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The log&apos;s time zone cannot be worked out yet, so UTC is assumed. If that is wrong, give it with --timezone.</source>
        <translation>Die Zeitzone des Logs lässt sich noch nicht ermitteln, daher wird UTC angenommen. Ist das falsch, geben Sie sie mit --timezone an.</translation>
    </message>
    <message>
        <source>JMX cannot be read, so only the log can tell locality. %1</source>
        <translation>JMX lässt sich nicht lesen, daher kann nur das Log die Lokalität nennen. %1</translation>
    </message>
    <message>
        <source>The server lists no containers, as before Hadoop 2.9, so only the log can tell of them. %1</source>
        <translation>Der Server listet keine Container auf, wie vor Hadoop 2.9, daher kann nur das Log sie nennen. %1</translation>
    </message>
    <message>
        <source>/conf cannot be read, so preemption&apos;s settings are unknown. Give the yarn-site.xml. %1</source>
        <translation>/conf lässt sich nicht lesen, daher sind die Preemption-Einstellungen unbekannt. Geben Sie die yarn-site.xml an. %1</translation>
    </message>
    <message>
        <source>The Timeline server cannot be read, so the past comes from the log and from finished applications. %1</source>
        <translation>Der Timeline-Server lässt sich nicht lesen, daher stammt die Vergangenheit aus dem Log und aus abgeschlossenen Anwendungen. %1</translation>
    </message>
    <message>
        <source>This cluster uses the %1 Scheduler. It is charted, but explanations and predictions are off, since the engine follows the Capacity Scheduler.</source>
        <translation>Dieser Cluster verwendet den %1 Scheduler. Er wird dargestellt, aber Erklärungen und Vorhersagen sind aus, da die Engine dem Capacity Scheduler folgt.</translation>
    </message>
    <message>
        <source>The cluster does not tell its version, so the rules of Hadoop %1 are used. --hadoop chooses others.</source>
        <translation>Der Cluster nennt seine Version nicht, daher gelten die Regeln von Hadoop %1. --hadoop wählt andere.</translation>
    </message>
    <message>
        <source>This recording exists, and cannot be renamed.</source>
        <translation>Diese Aufzeichnung existiert und lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>The recording that was here is now %1.</source>
        <translation>Die Aufzeichnung, die hier lag, heißt jetzt %1.</translation>
    </message>
    <message>
        <source>Another yarnscope is recording to this file.</source>
        <translation>Ein anderes yarnscope zeichnet in diese Datei auf.</translation>
    </message>
    <message>
        <source>It must be at least 1s.</source>
        <translation>Der Wert muss mindestens 1s sein.</translation>
    </message>
    <message>
        <source>This ResourceManager is a standby, or is still starting. If it is one of a pair, add the other&apos;s address.</source>
        <translation>Dieser ResourceManager ist im Standby oder startet noch. Gehört er zu einem Paar, fügen Sie die Adresse des anderen hinzu.</translation>
    </message>
    <message>
        <source>No answer came for %L1 s. The server may be overloaded, or a firewall may be in the way.</source>
        <translation>%L1 s lang kam keine Antwort. Vielleicht ist der Server überlastet, oder eine Firewall ist im Weg.</translation>
    </message>
    <message>
        <source>The reply had not ended after %L1 s.</source>
        <translation>Die Antwort war nach %L1 s noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>The Capacity Scheduler. Queues: %L1. Nodes: %L2.</source>
        <translation>Der Capacity Scheduler. Queues: %L1. Knoten: %L2.</translation>
    </message>
    <message>
        <source>You may see all. Live now: %L1.</source>
        <translation>Sie dürfen alle sehen. Derzeit aktiv: %L1.</translation>
    </message>
    <message>
        <source>Only the latest %L1 entities of the Timeline server were read.</source>
        <translation>Nur die neuesten %L1 Entitäten des Timeline-Servers wurden gelesen.</translation>
    </message>
    <message>
        <source>You may see %L1 of %L2 applications. To see all, connect as a user in yarn.admin.acl.</source>
        <translation>Sie dürfen %L1 von %L2 Anwendungen sehen. Um alle zu sehen, verbinden Sie sich als Benutzer aus yarn.admin.acl.</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Give a scenario, a recording, a cluster&apos;s files or its URL, or try --example reclaim.</source>
        <translation>Geben Sie ein Szenario, eine Aufzeichnung, die Dateien eines Clusters oder seine URL an, oder probieren Sie --example reclaim.</translation>
    </message>
    <message>
        <source>What simulate or import takes, one recording, or a cluster&apos;s URL.</source>
        <translation>Was simulate oder import annimmt, eine Aufzeichnung oder die URL eines Clusters.</translation>
    </message>
    <message>
        <source>Print every figure as JSON.</source>
        <translation>Alle Kennzahlen als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Exit with 1 if a variant misses one of the scenario&apos;s expectations.</source>
        <translation>Mit 1 enden, wenn eine Variante eine Erwartung des Szenarios verfehlt.</translation>
    </message>
    <message>
        <source>Write the changed settings as XML.</source>
        <translation>Die geänderten Einstellungen als XML schreiben.</translation>
    </message>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation>Ein mitgeliefertes Szenario verwenden, etwa reclaim.</translation>
    </message>
    <message>
        <source>Give the baseline these nodes, such as 100x64GiB,16.</source>
        <translation>Der Basis diese Knoten geben, etwa 100x64GiB,16.</translation>
    </message>
    <message>
        <source>Set a Hadoop property in the baseline too.</source>
        <translation>Eine Hadoop-Property auch in der Basis setzen.</translation>
    </message>
    <message>
        <source>Stop a simulation at this time, such as 90s or 2h.</source>
        <translation>Eine Simulation zu dieser Zeit anhalten, etwa 90s oder 2h.</translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 or 3.5.0.</source>
        <translation>Hadoop 3.3.6, 3.4.1 oder 3.5.0 folgen.</translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation>Die Zeitzone eines Logs, falls sie sich nicht ermitteln lässt.</translation>
    </message>
    <message>
        <source>Forking: %1</source>
        <translation>Abzweigen: %1</translation>
    </message>
    <message>
        <source>Comparing: %1</source>
        <translation>Vergleichen: %1</translation>
    </message>
</context>
<context>
    <name>CompareOutput</name>
    <message>
        <source>Forked at %1.</source>
        <translation>Abgezweigt bei %1.</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>Alle Queues</translation>
    </message>
    <message>
        <source>Those that change most are listed. --json has all: queues %1, applications %2.</source>
        <translation>Aufgeführt ist, was sich am meisten ändert. --json enthält alles: Queues %1, Anwendungen %2.</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
</context>
<context>
    <name>Configuration</name>
    <message>
        <source>The file nests deeper than the limit of %1 levels, or repeats its parts too often.</source>
        <translation>Die Datei ist tiefer verschachtelt als das Limit von %1 Ebenen oder wiederholt ihre Teile zu oft.</translation>
    </message>
    <message>
        <source>Only the first of the %1 clusters, &quot;%2&quot;, is read.</source>
        <translation>Nur der erste der %1 Cluster, „%2“, wird gelesen.</translation>
    </message>
    <message>
        <source>%1 is not given as plain text, so it is ignored.</source>
        <translation>%1 ist nicht als einfacher Text angegeben und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1.</source>
        <translation>Das JSON ist nicht wohlgeformt: %1.</translation>
    </message>
    <message>
        <source>The YAML is not well-formed: %1.</source>
        <translation>Das YAML ist nicht wohlgeformt: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>A configuration may be at most %1 MiB long.</source>
        <translation>Eine Konfiguration darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>This is an unrendered template. Give the file that is made from it.</source>
        <translation>Das ist eine nicht ausgefüllte Vorlage. Geben Sie die Datei an, die daraus erzeugt wird.</translation>
    </message>
    <message>
        <source>%1 is final in %2, line %3, so it stays &quot;%4&quot;, not &quot;%5&quot;.</source>
        <translation>%1 ist in %2, Zeile %3, final und bleibt daher „%4“ statt „%5“.</translation>
    </message>
    <message>
        <source>%1 is set twice: &quot;%5&quot; replaces &quot;%4&quot; from %2, line %3.</source>
        <translation>%1 ist zweimal gesetzt: „%5“ ersetzt „%4“ aus %2, Zeile %3.</translation>
    </message>
    <message>
        <source>These are settings of MapReduce 1&apos;s scheduler (mapred.capacity-scheduler.*), not of YARN&apos;s.</source>
        <translation>Das sind Einstellungen des Schedulers von MapReduce 1 (mapred.capacity-scheduler.*), nicht von YARN.</translation>
    </message>
    <message>
        <source>The file holds no YARN settings.</source>
        <translation>Die Datei enthält keine YARN-Einstellungen.</translation>
    </message>
    <message>
        <source>A Hadoop configuration starts with &lt;configuration&gt;, not &lt;%1&gt;.</source>
        <translation>Eine Hadoop-Konfiguration beginnt mit &lt;configuration&gt;, nicht mit &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>These are Spark pools, not YARN queues.</source>
        <translation>Das sind Spark-Pools, keine YARN-Queues.</translation>
    </message>
    <message>
        <source>These are Fair Scheduler allocations, and only the Capacity Scheduler is modelled. &quot;yarn fs2cs&quot; converts them.</source>
        <translation>Das sind Zuteilungen des Fair Schedulers, modelliert ist aber nur der Capacity Scheduler. „yarn fs2cs“ wandelt sie um.</translation>
    </message>
    <message>
        <source>This property has no name, so it is ignored.</source>
        <translation>Diese Property hat keinen Namen und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so the include&apos;s fallback is used.</source>
        <translation>%1 lässt sich nicht lesen, daher gilt das Fallback des Includes.</translation>
    </message>
    <message>
        <source>The included file %1 is missing or cannot be read.</source>
        <translation>Die eingebundene Datei %1 fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>An include must name a local file, not &quot;%1&quot;.</source>
        <translation>Ein Include muss eine lokale Datei nennen, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>Includes nest deeper than the limit of %1.</source>
        <translation>Includes sind tiefer verschachtelt als das Limit von %1.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 includes.</source>
        <translation>Es gibt mehr Includes als das Limit von %1.</translation>
    </message>
    <message>
        <source>Includes and entities expand to more than the limit of %1 MiB.</source>
        <translation>Includes und Entitäten ergeben mehr als das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Elements nest deeper than the limit of %1.</source>
        <translation>Elemente sind tiefer verschachtelt als das Limit von %1.</translation>
    </message>
    <message>
        <source>The external entity &quot;%1&quot; is not read. Use XInclude instead.</source>
        <translation>Die externe Entität „%1“ wird nicht gelesen. Verwenden Sie stattdessen XInclude.</translation>
    </message>
    <message>
        <source>The XML is not well-formed: &lt;%1&gt; from line %2 is not closed.</source>
        <translation>Das XML ist nicht wohlgeformt: &lt;%1&gt; aus Zeile %2 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation>Das XML ist nicht wohlgeformt: %1</translation>
    </message>
    <message>
        <source>This line is not of the form key=value.</source>
        <translation>Diese Zeile hat nicht die Form key=value.</translation>
    </message>
    <message>
        <source>%1 needs more than %2 substitutions of ${...}, or its variables refer to each other.</source>
        <translation>%1 braucht mehr als %2 Ersetzungen von ${...}, oder die Variablen verweisen aufeinander.</translation>
    </message>
    <message>
        <source>The variables expand to more than the limit of %1 MiB.</source>
        <translation>Die Variablen ergeben mehr als das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>%1 takes the fallback of ${%2}, since the ResourceManager&apos;s environment is not known.</source>
        <translation>%1 nimmt den Ersatzwert von ${%2}, da die Umgebung des ResourceManagers nicht bekannt ist.</translation>
    </message>
    <message>
        <source>%1 refers to ${%2}, which none of the files defines.</source>
        <translation>%1 verweist auf ${%2}, das keine der Dateien definiert.</translation>
    </message>
    <message>
        <source>Remove the Markdown fences (```) around the text.</source>
        <translation>Entfernen Sie die Markdown-Begrenzer (```) um den Text.</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one.</source>
        <translation>JSON kennt keine Kommentare. Entfernen Sie diesen.</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, not with tabs.</source>
        <translation>YAML wird mit Leerzeichen eingerückt, nicht mit Tabulatoren.</translation>
    </message>
    <message>
        <source>%1 holds a no-break space, which Hadoop does not take for a space.</source>
        <translation>%1 enthält ein geschütztes Leerzeichen, das Hadoop nicht als Leerzeichen behandelt.</translation>
    </message>
    <message>
        <source>The value of %1 is in quotes, which Hadoop takes as part of it.</source>
        <translation>Der Wert von %1 steht in Anführungszeichen, die Hadoop als Teil des Werts liest.</translation>
    </message>
</context>
<context>
    <name>ConnectCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation>Die Adressen der ResourceManager oder der Name eines gespeicherten Clusters.</translation>
    </message>
    <message>
        <source>Save the cluster under this name, without any password.</source>
        <translation>Den Cluster unter diesem Namen speichern, ohne Passwort.</translation>
    </message>
    <message>
        <source>Print the steps as JSON.</source>
        <translation>Die Schritte als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Only print the saved clusters.</source>
        <translation>Nur die gespeicherten Cluster ausgeben.</translation>
    </message>
    <message>
        <source>Only remove this saved cluster.</source>
        <translation>Nur diesen gespeicherten Cluster entfernen.</translation>
    </message>
    <message>
        <source>--list and --forget each stand alone.</source>
        <translation>--list und --forget stehen jeweils allein.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2.</source>
        <translation>Als „%1“ in %2 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ConnectionOptions</name>
    <message>
        <source>Also fill in this much of a cluster&apos;s past, such as 6h.</source>
        <translation>Auch so viel von der Vergangenheit des Clusters nachtragen, etwa 6h.</translation>
    </message>
    <message>
        <source>The cluster&apos;s capacity-scheduler.xml or yarn-site.xml, for what HTTP does not tell.</source>
        <translation>Die capacity-scheduler.xml oder yarn-site.xml des Clusters, für das, was HTTP nicht nennt.</translation>
    </message>
    <message>
        <source>For simple authentication, or for a gateway with the password in YARNSCOPE_PASSWORD.</source>
        <translation>Für einfache Authentifizierung oder für ein Gateway mit dem Passwort in YARNSCOPE_PASSWORD.</translation>
    </message>
    <message>
        <source>An http:// or socks5:// proxy, or &quot;system&quot;.</source>
        <translation>Ein Proxy mit http:// oder socks5://, oder „system“.</translation>
    </message>
    <message>
        <source>The Timeline server, for looking back.</source>
        <translation>Der Timeline-Server, für den Rückblick.</translation>
    </message>
    <message>
        <source>Where /jmx is, if a gateway serves it apart.</source>
        <translation>Wo /jmx liegt, falls ein Gateway es gesondert anbietet.</translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s file in /logs if it is not found, or &quot;off&quot;.</source>
        <translation>Die Datei des ResourceManagers in /logs, falls sie nicht gefunden wird, oder „off“.</translation>
    </message>
    <message>
        <source>The zone of the log&apos;s times, if it cannot be worked out.</source>
        <translation>Die Zeitzone des Logs, falls sie sich nicht ermitteln lässt.</translation>
    </message>
    <message>
        <source>The time between polls; 2s by default.</source>
        <translation>Die Zeit zwischen Abfragen; Standard ist 2s.</translation>
    </message>
    <message>
        <source>At most this many requests a second on average; 20 by default.</source>
        <translation>Im Mittel höchstens so viele Anfragen pro Sekunde; Standard ist 20.</translation>
    </message>
    <message>
        <source>Give a reply up after this long, or after half of it in silence; 30s by default.</source>
        <translation>Eine Antwort nach dieser Zeit aufgeben, bei Stille nach der Hälfte; Standard ist 30s.</translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, not those of the cluster&apos;s own.</source>
        <translation>Den Regeln dieser Version folgen, nicht denen der Version des Clusters.</translation>
    </message>
    <message>
        <source>This is for a cluster, not for a recording.</source>
        <translation>Das gilt für einen Cluster, nicht für eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>Trust these certificates, in place of the system&apos;s.</source>
        <translation>Diesen Zertifikaten vertrauen statt denen des Systems.</translation>
    </message>
</context>
<context>
    <name>ContainerEnd</name>
    <message>
        <source>There is no container “%1”. Its application has none.</source>
        <translation>Es gibt keinen Container „%1“. Seine Anwendung hat keine.</translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has none.</source>
        <translation>Es gibt keinen Container „%1“. Die Aufzeichnung hat keine.</translation>
    </message>
    <message>
        <source>There is no container “%1”. Its application has %2, from %3 to %4.</source>
        <translation>Es gibt keinen Container „%1“. Seine Anwendung hat %2, von %3 bis %4.</translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has %2, from %3 to %4.</source>
        <translation>Es gibt keinen Container „%1“. Die Aufzeichnung hat %2, von %3 bis %4.</translation>
    </message>
</context>
<context>
    <name>Deed</name>
    <message>
        <source>warned</source>
        <translation>gewarnt</translation>
    </message>
    <message>
        <source>left waiting</source>
        <translation>in der Wartezeit</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>made killable</source>
        <translation>abbrechbar gemacht</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>aufgehoben</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>verschont</translation>
    </message>
</context>
<context>
    <name>EndLines</name>
    <message>
        <source>Why it ended</source>
        <translation>Warum er endete</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Why this one (reconstructed)</source>
        <translation>Warum dieser (rekonstruiert)</translation>
    </message>
    <message>
        <source>Why this one</source>
        <translation>Warum dieser</translation>
    </message>
    <message>
        <source>What followed</source>
        <translation>Was folgte</translation>
    </message>
    <message>
        <source>Go to round %1  [</source>
        <translation>Zu Runde %1  [</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Danach</translation>
    </message>
</context>
<context>
    <name>EndText</name>
    <message>
        <source>The cluster did not state this cause; it was worked out from what it did state.</source>
        <translation>Der Cluster hat diese Ursache nicht genannt; sie wurde aus seinen übrigen Angaben erschlossen.</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop meldet: %1</translation>
    </message>
    <message>
        <source>It is still a reservation on %1.</source>
        <translation>Er ist noch eine Reservierung auf %1.</translation>
    </message>
    <message>
        <source>It has not ended.</source>
        <translation>Er ist nicht beendet.</translation>
    </message>
    <message>
        <source>It was a reservation on %1, and was dropped unfulfilled at %2.</source>
        <translation>Er war eine Reservierung auf %1 und wurde um %2 unerfüllt verworfen.</translation>
    </message>
    <message>
        <source>Preemption killed it at %1.</source>
        <translation>Preemption hat ihn um %1 abgebrochen.</translation>
    </message>
    <message>
        <source>It was gone at %1, and the recording does not say why.</source>
        <translation>Um %1 war er verschwunden, und die Aufzeichnung sagt nicht, warum.</translation>
    </message>
    <message>
        <source>Its master gave it back at %1.</source>
        <translation>Sein Master gab ihn um %1 zurück.</translation>
    </message>
    <message>
        <source>It ended at %1, when %2 was lost.</source>
        <translation>Er endete um %1, als %2 verloren ging.</translation>
    </message>
    <message>
        <source>It was lost at %1, when the ResourceManager restarted.</source>
        <translation>Er ging um %1 verloren, als der ResourceManager neu startete.</translation>
    </message>
    <message>
        <source>Its process exited at %1, with a status that the recording does not have.</source>
        <translation>Sein Prozess endete um %1, mit einem Status, der in der Aufzeichnung fehlt.</translation>
    </message>
    <message>
        <source>It finished its work at %1.</source>
        <translation>Er schloss seine Arbeit um %1 ab.</translation>
    </message>
    <message>
        <source>It failed at %1 with exit status %2.</source>
        <translation>Er schlug um %1 mit Exit-Status %2 fehl.</translation>
    </message>
    <message>
        <source>It ended at %1, because its application&apos;s attempt failed.</source>
        <translation>Er endete um %1, weil der Versuch seiner Anwendung fehlschlug.</translation>
    </message>
    <message>
        <source>It ended at %1, because its application was killed.</source>
        <translation>Er endete um %1, weil seine Anwendung abgebrochen wurde.</translation>
    </message>
    <message>
        <source>It ended at %1, together with its application&apos;s attempt.</source>
        <translation>Er endete um %1 zusammen mit dem Versuch seiner Anwendung.</translation>
    </message>
    <message>
        <source>Our engine, run on round %1 as far as it is known, does not choose this container.</source>
        <translation>Unsere Engine wählt diesen Container nicht, wenn sie Runde %1 mit dem Bekannten nachrechnet.</translation>
    </message>
    <message>
        <source>Round %1 chose it at %2, as number %3 of %4 from %5 (selector “%6”).</source>
        <translation>Runde %1 wählte ihn um %2, als Nummer %3 von %4 aus %5 (Selektor „%6“).</translation>
    </message>
    <message>
        <source>No other queue was due more than it held; its own was just over its ideal share.</source>
        <translation>Keiner anderen Queue stand mehr zu, als sie hielt; seine eigene lag lediglich über ihrem Idealanteil.</translation>
    </message>
    <message>
        <source>%1 needed the space: it was %2 below its ideal share.</source>
        <translation>%1 brauchte den Platz: Die Queue lag %2 unter ihrem Idealanteil.</translation>
    </message>
    <message>
        <source>%1 in %2 needed the space: it had reserved %3 on that node.</source>
        <translation>%1 in %2 brauchte den Platz: Die Anwendung hatte auf diesem Knoten %3 reserviert.</translation>
    </message>
    <message>
        <source>%1 in the same queue needed the space: it was %2 below its ideal.</source>
        <translation>%1 in derselben Queue brauchte den Platz: Die Anwendung lag %2 unter ihrem Ideal.</translation>
    </message>
    <message>
        <source>%1 needed the space for %2: the queue was %3 below its ideal share.</source>
        <translation>%1 brauchte den Platz für %2: Die Queue lag %3 unter ihrem Idealanteil.</translation>
    </message>
    <message>
        <source>It was killed in round %1. No warning is recorded; Hadoop logs warnings only at DEBUG.</source>
        <translation>Er wurde in Runde %1 abgebrochen. Eine Warnung ist nicht aufgezeichnet; Hadoop protokolliert Warnungen nur mit DEBUG.</translation>
    </message>
    <message numerus="yes">
        <source>It had been warned and spared %Ln time(s) before, first in round %1.</source>
        <translation>
            <numerusform>Er war zuvor %Ln-mal gewarnt und verschont worden, zuerst in Runde %1.</numerusform>
            <numerusform>Er war zuvor %Ln-mal gewarnt und verschont worden, zuerst in Runde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was warned in round %1, at %2.</source>
        <translation>Er wurde in Runde %1 um %2 gewarnt.</translation>
    </message>
    <message>
        <source>The recording does not say when it started, so the work lost is unknown.</source>
        <translation>Die Aufzeichnung sagt nicht, wann er startete, daher ist die verlorene Arbeit unbekannt.</translation>
    </message>
    <message>
        <source>The work lost is %1 in a container of unknown size.</source>
        <translation>Verloren sind %1 Arbeit in einem Container unbekannter Größe.</translation>
    </message>
    <message>
        <source>The work lost is %1 on %2.</source>
        <translation>Verloren sind %1 Arbeit mit %2.</translation>
    </message>
    <message>
        <source>It was the master, so its application&apos;s attempt ended with it.</source>
        <translation>Er war der Master, daher endete der Versuch seiner Anwendung mit ihm.</translation>
    </message>
</context>
<context>
    <name>ExitStatus</name>
    <message>
        <source>The process finished without an error.</source>
        <translation>Der Prozess endete ohne Fehler.</translation>
    </message>
    <message>
        <source>The ResourceManager gave the container up.</source>
        <translation>Der ResourceManager hat den Container aufgegeben.</translation>
    </message>
    <message>
        <source>Too many disks of its node had failed.</source>
        <translation>Zu viele Platten seines Knotens waren ausgefallen.</translation>
    </message>
    <message>
        <source>The scheduler killed it to give its room to other work.</source>
        <translation>Der Scheduler brach ihn ab, um seinen Platz anderer Arbeit zu geben.</translation>
    </message>
    <message>
        <source>Its node killed it for using too much virtual memory.</source>
        <translation>Sein Knoten brach ihn wegen zu viel virtuellen Speichers ab.</translation>
    </message>
    <message>
        <source>Its node killed it for using more memory than it was given.</source>
        <translation>Sein Knoten brach ihn ab, weil er mehr Speicher nutzte als zugeteilt.</translation>
    </message>
    <message>
        <source>Its master asked the node to stop it.</source>
        <translation>Sein Master bat den Knoten, ihn zu stoppen.</translation>
    </message>
    <message>
        <source>The ResourceManager ordered the node to stop it.</source>
        <translation>Der ResourceManager wies den Knoten an, ihn zu stoppen.</translation>
    </message>
    <message>
        <source>It was still running when its application ended.</source>
        <translation>Er lief noch, als seine Anwendung endete.</translation>
    </message>
    <message>
        <source>Its node killed it to make room for a guaranteed container.</source>
        <translation>Sein Knoten brach ihn ab, um Platz für einen garantierten Container zu schaffen.</translation>
    </message>
    <message>
        <source>Its node killed it for writing too many logs.</source>
        <translation>Sein Knoten brach ihn ab, weil er zu viele Logs schrieb.</translation>
    </message>
    <message>
        <source>No exit status is known.</source>
        <translation>Es ist kein Exit-Status bekannt.</translation>
    </message>
    <message>
        <source>The process aborted, as a crashing JVM does.</source>
        <translation>Der Prozess brach ab, wie es eine abstürzende JVM tut.</translation>
    </message>
    <message>
        <source>The process was killed, often because its host ran out of memory.</source>
        <translation>Der Prozess wurde zwangsweise beendet, oft weil seinem Host der Speicher ausging.</translation>
    </message>
    <message>
        <source>The process crashed with a segmentation fault.</source>
        <translation>Der Prozess stürzte mit einem Speicherzugriffsfehler ab.</translation>
    </message>
    <message>
        <source>The process was asked to stop, and did.</source>
        <translation>Der Prozess wurde zum Beenden aufgefordert und tat es.</translation>
    </message>
    <message>
        <source>The process failed with a status of its own.</source>
        <translation>Der Prozess schlug mit einem eigenen Status fehl.</translation>
    </message>
    <message>
        <source>Its master gave it back.</source>
        <translation>Sein Master gab ihn zurück.</translation>
    </message>
    <message>
        <source>Its node was lost.</source>
        <translation>Sein Knoten ging verloren.</translation>
    </message>
    <message>
        <source>The attempt that it belonged to ended.</source>
        <translation>Der Versuch, zu dem er gehörte, endete.</translation>
    </message>
    <message>
        <source>The ResourceManager restarted before the master had fetched it.</source>
        <translation>Der ResourceManager startete neu, bevor der Master ihn abgeholt hatte.</translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>NICHT ERFÜLLT</translation>
    </message>
    <message>
        <source>No input has expectations. List them under “expect” in a scenario.</source>
        <translation>Keine Eingabe hat Erwartungen. Führen Sie sie in einem Szenario unter „expect“ auf.</translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Vcores held</source>
        <translation>Belegte vCores</translation>
    </message>
    <message>
        <source>Containers held</source>
        <translation>Gehaltene Container</translation>
    </message>
    <message>
        <source>Applications running</source>
        <translation>Laufende Anwendungen</translation>
    </message>
    <message>
        <source>Applications waiting</source>
        <translation>Wartende Anwendungen</translation>
    </message>
    <message>
        <source>Reason to wait</source>
        <translation>Wartegrund</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>User limit</source>
        <translation>Benutzerlimit</translation>
    </message>
    <message>
        <source>Master limit</source>
        <translation>Master-Limit</translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation>Zugeteilte Container</translation>
    </message>
    <message>
        <source>Reservations made</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Containers warned</source>
        <translation>Gewarnte Container</translation>
    </message>
    <message>
        <source>Containers killed</source>
        <translation>Abgebrochene Container</translation>
    </message>
    <message>
        <source>Node-local tasks</source>
        <translation>Knotenlokale Tasks</translation>
    </message>
    <message>
        <source>Rack-local tasks</source>
        <translation>Racklokale Tasks</translation>
    </message>
    <message>
        <source>Off-switch tasks</source>
        <translation>Off-Switch-Tasks</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Applications finished</source>
        <translation>Abgeschlossene Anwendungen</translation>
    </message>
    <message>
        <source>Applications failed</source>
        <translation>Fehlgeschlagene Anwendungen</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>Zeit bis zum Start</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>Zeit bis zum Abschluss</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>nothing of that name</source>
        <translation>nichts mit diesem Namen</translation>
    </message>
    <message>
        <source>no wait</source>
        <translation>kein Warten</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 at %2: expected %3, found %4.</source>
        <translation>%1 bei %2: erwartet %3, gefunden %4.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translation>%1: erwartet %2, gefunden %3.</translation>
    </message>
    <message>
        <source>Expectations met: %1 of %2.</source>
        <translation>Erfüllte Erwartungen: %1 von %2.</translation>
    </message>
    <message>
        <source>Leave the settings as they are.</source>
        <translation>Lassen Sie die Einstellungen, wie sie sind.</translation>
    </message>
    <message>
        <source>Leave the nodes as they are.</source>
        <translation>Lassen Sie die Knoten, wie sie sind.</translation>
    </message>
    <message>
        <source>Submit and kill no application.</source>
        <translation>Reichen Sie keine Anwendung ein und brechen Sie keine ab.</translation>
    </message>
    <message>
        <source>Do not restart the ResourceManager.</source>
        <translation>Starten Sie den ResourceManager nicht neu.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation>Es gibt keine Tabelle „%1“. Die Tabellen sind: %2.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; always covers the whole recording.</source>
        <translation>Die Tabelle „%1“ umfasst immer die ganze Aufzeichnung.</translation>
    </message>
    <message>
        <source>The interval must be at least a millisecond.</source>
        <translation>Das Intervall muss mindestens eine Millisekunde betragen.</translation>
    </message>
    <message>
        <source>Lines that were not understood: %L1.</source>
        <translation>Nicht verstandene Zeilen: %L1.</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>--table is required. The tables are: %1.</source>
        <translation>--table ist erforderlich. Die Tabellen sind: %1.</translation>
    </message>
    <message>
        <source>--format must be csv or json, not &quot;%1&quot;.</source>
        <translation>--format muss csv oder json sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>A recording.</source>
        <translation>Eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eines von: %1.</translation>
    </message>
    <message>
        <source>The default is csv, or json for an output named so.</source>
        <translation>Standard ist csv, oder json bei einer so benannten Ausgabe.</translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this interval.</source>
        <translation>queue-metrics oder nodes in diesem Intervall zeigen.</translation>
    </message>
    <message>
        <source>Export one thing at a time: a table, a range or anonymised copy, or a scenario.</source>
        <translation>Exportieren Sie eines nach dem anderen: eine Tabelle, einen Ausschnitt bzw. eine anonymisierte Kopie oder ein Szenario.</translation>
    </message>
    <message>
        <source>--output is required for a recording or a scenario.</source>
        <translation>Für eine Aufzeichnung oder ein Szenario ist --output erforderlich.</translation>
    </message>
    <message>
        <source>Write a recording that starts here.</source>
        <translation>Eine Aufzeichnung schreiben, die hier beginnt.</translation>
    </message>
    <message>
        <source>Write a recording that ends here.</source>
        <translation>Eine Aufzeichnung schreiben, die hier endet.</translation>
    </message>
    <message>
        <source>Write a recording with all names replaced.</source>
        <translation>Eine Aufzeichnung schreiben, in der alle Namen ersetzt sind.</translation>
    </message>
    <message>
        <source>Write the moment of --at as a scenario.</source>
        <translation>Den Zeitpunkt von --at als Szenario schreiben.</translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this offset or date, not at the end.</source>
        <translation>queue-metrics oder nodes zu diesem Abstand oder Datum zeigen, nicht am Ende.</translation>
    </message>
    <message>
        <source>Write to this file. Without it, a table goes to standard output.</source>
        <translation>In diese Datei schreiben. Ohne sie geht eine Tabelle auf die Standardausgabe.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln application(s) cannot start.</source>
        <translation>
            <numerusform>%Ln Anwendung kann nicht starten.</numerusform>
            <numerusform>%Ln Anwendungen können nicht starten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) of %1 cannot be used.</source>
        <translation>
            <numerusform>%Ln von %1 Knoten ist nicht nutzbar.</numerusform>
            <numerusform>%Ln von %1 Knoten sind nicht nutzbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preemption returns the space to its victim: %1 lost %Ln container(s) in %2, and got the place of %3 back.</source>
        <translation>
            <numerusform>Preemption gibt den Platz ihrem Opfer zurück: %1 verlor %Ln Container in %2 und bekam den Platz von %3 wieder.</numerusform>
            <numerusform>Preemption gibt den Platz ihrem Opfer zurück: %1 verlor %Ln Container in %2 und bekam den Platz von %3 wieder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the max-parallel-apps of %1.</source>
        <translation>
            <numerusform>%Ln Anwendung wartet wegen max-parallel-apps von %1.</numerusform>
            <numerusform>%Ln Anwendungen warten wegen max-parallel-apps von %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the master limit of %1.</source>
        <translation>
            <numerusform>%Ln Anwendung wartet wegen des Master-Limits von %1.</numerusform>
            <numerusform>%Ln Anwendungen warten wegen des Master-Limits von %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user&apos;s master limit in %2.</source>
        <translation>
            <numerusform>%Ln Anwendung von %1 wartet wegen des Master-Limits des Benutzers in %2.</numerusform>
            <numerusform>%Ln Anwendungen von %1 warten wegen des Master-Limits des Benutzers in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user limit in %2.</source>
        <translation>
            <numerusform>%Ln Anwendung von %1 wartet wegen des Benutzerlimits in %2.</numerusform>
            <numerusform>%Ln Anwendungen von %1 warten wegen des Benutzerlimits in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the maximum of %1.</source>
        <translation>
            <numerusform>%Ln Anwendung wartet wegen des Maximums von %1.</numerusform>
            <numerusform>%Ln Anwendungen warten wegen des Maximums von %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 wait(s) on a master limit that has risen since.</source>
        <translation>
            <numerusform>%Ln Anwendung in %1 wartet wegen eines Master-Limits, das inzwischen gestiegen ist.</numerusform>
            <numerusform>%Ln Anwendungen in %1 warten wegen eines Master-Limits, das inzwischen gestiegen ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 ask(s) for a partition that cannot serve the queue.</source>
        <translation>
            <numerusform>%Ln Anwendung in %1 fordert eine Partition an, die die Queue nicht bedienen kann.</numerusform>
            <numerusform>%Ln Anwendungen in %1 fordern eine Partition an, die die Queue nicht bedienen kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) ask(s) for containers that no node can ever hold.</source>
        <translation>
            <numerusform>%Ln Anwendung fordert Container an, die nie auf einen Knoten passen.</numerusform>
            <numerusform>%Ln Anwendungen fordern Container an, die nie auf einen Knoten passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation>Der Cluster hat keine nutzbaren Knoten.</translation>
    </message>
    <message>
        <source>%1 asks for %2 containers, %3 in all.</source>
        <translation>%1 fordert %2 Container an, insgesamt %3.</translation>
    </message>
    <message>
        <source>That is %1 times the cluster.</source>
        <translation>Das ist %1-mal der Cluster.</translation>
    </message>
    <message>
        <source>%1 has been below its guarantee for %2.</source>
        <translation>%1 liegt seit %2 unter der Garantie.</translation>
    </message>
    <message>
        <source>%1 has been below its guarantee in the partition “%2” for %3.</source>
        <translation>%1 liegt in der Partition „%2“ seit %3 unter der Garantie.</translation>
    </message>
    <message>
        <source>It holds %1 of %2, and asks for %3 more.</source>
        <translation>Sie hält %1 von %2 und will weitere %3.</translation>
    </message>
    <message>
        <source>The oldest has waited %1.</source>
        <translation>Die älteste wartet seit %1.</translation>
    </message>
    <message>
        <source>%1 has waited %2.</source>
        <translation>%1 wartet seit %2.</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 meldet: %2</translation>
    </message>
    <message>
        <source>%1 is unhealthy.</source>
        <translation>%1 ist fehlerhaft.</translation>
    </message>
    <message>
        <source>%1 was lost at %2.</source>
        <translation>%1 ging um %2 verloren.</translation>
    </message>
</context>
<context>
    <name>FitMarks</name>
    <message>
        <source>%1 can never fit</source>
        <translation>%1 passt nie</translation>
    </message>
    <message>
        <source>%1 fits on %2 of %3</source>
        <translation>%1 passt auf %2 von %3</translation>
    </message>
    <message>
        <source>The waiting container may not use this node.</source>
        <translation>Der wartende Container darf diesen Knoten nicht nutzen.</translation>
    </message>
    <message>
        <source>The waiting container can never fit here.</source>
        <translation>Der wartende Container passt hier nie.</translation>
    </message>
    <message>
        <source>The waiting container does not fit here now.</source>
        <translation>Der wartende Container passt hier derzeit nicht.</translation>
    </message>
    <message>
        <source>The waiting container would fit, but the node is reserved.</source>
        <translation>Der wartende Container würde passen, aber der Knoten ist reserviert.</translation>
    </message>
    <message>
        <source>The waiting container would fit here.</source>
        <translation>Der wartende Container würde hier passen.</translation>
    </message>
</context>
<context>
    <name>FixWords</name>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1.</source>
        <translation>
            <numerusform>%Ln Knoten mit %1 hinzufügen.</numerusform>
            <numerusform>%Ln Knoten mit %1 hinzufügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1 to the partition “%2”.</source>
        <translation>
            <numerusform>%Ln Knoten mit %1 zur Partition „%2“ hinzufügen.</numerusform>
            <numerusform>%Ln Knoten mit %1 zur Partition „%2“ hinzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>%1 auf %2 setzen.</translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3.</source>
        <translation>%1 von %2 auf %3 ändern.</translation>
    </message>
    <message>
        <source>Run yarn rmadmin -refreshQueues, with no change.</source>
        <translation>yarn rmadmin -refreshQueues ausführen, ohne etwas zu ändern.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>values and a queue</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Tried on a copy: it gets a container after %1.</source>
        <translation>An einer Kopie erprobt: Sie bekommt nach %1 einen Container.</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it stops asking before it gets a container.</source>
        <translation>An einer Kopie erprobt: Das Hindernis fällt weg, aber sie gibt auf, bevor sie einen Container bekommt.</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it still waits.</source>
        <translation>An einer Kopie erprobt: Das Hindernis fällt weg, aber sie wartet weiter.</translation>
    </message>
    <message>
        <source>With no change, it gets a container after %1.</source>
        <translation>Ohne Änderung bekommt sie nach %1 einen Container.</translation>
    </message>
    <message>
        <source>With no change, it gets none in the next %1.</source>
        <translation>Ohne Änderung bekommt sie in den nächsten %1 keinen.</translation>
    </message>
    <message>
        <source>The coming preemption round chooses %1 to make room for %2.</source>
        <translation>Die kommende Preemption-Runde wählt %1, um Platz für %2 zu schaffen.</translation>
    </message>
    <message>
        <source>Preemption takes nothing for %1 now.</source>
        <translation>Preemption nimmt derzeit nichts für %1.</translation>
    </message>
    <message>
        <source>This needs a restart of the ResourceManager. Tried on a copy: it gets a container %1 after the restart.</source>
        <translation>Das braucht einen Neustart des ResourceManagers. An einer Kopie erprobt: Sie bekommt %1 nach dem Neustart einen Container.</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it gets a container no sooner than with no change.</source>
        <translation>An einer Kopie erprobt: Das Hindernis fällt weg, aber sie bekommt einen Container nicht früher als ohne Änderung.</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>The coming round would take nothing.</source>
        <translation>Die kommende Runde würde nichts nehmen.</translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, in %2.</source>
        <translation>
            <numerusform>Die kommende Runde würde %Ln Container wählen, %1, in %2.</numerusform>
            <numerusform>Die kommende Runde würde %Ln Container wählen, %1, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, most of it in %2.</source>
        <translation>
            <numerusform>Die kommende Runde würde %Ln Container wählen, %1, das meiste davon in %2.</numerusform>
            <numerusform>Die kommende Runde würde %Ln Container wählen, %1, das meiste davon in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine reproduces %1 of %Ln kill(s).</source>
        <translation>
            <numerusform>Die Engine reproduziert %1 von %Ln Abbruch.</numerusform>
            <numerusform>Die Engine reproduziert %1 von %Ln Abbrüchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had marked %1 of %2 as at risk beforehand, among %Ln marked container(s).</source>
        <translation>
            <numerusform>Sie hatte %1 von %2 vorab als gefährdet markiert, bei %Ln markiertem Container.</numerusform>
            <numerusform>Sie hatte %1 von %2 vorab als gefährdet markiert, bei %Ln markierten Containern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more kill(s) were not examined.</source>
        <translation>
            <numerusform>%Ln weiterer Abbruch wurde nicht untersucht.</numerusform>
            <numerusform>%Ln weitere Abbrüche wurden nicht untersucht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fork</name>
    <message>
        <source>Applications arrive when they did, and each task takes as long as it did. Stages are inferred from the containers&apos; sizes and times.</source>
        <translation>Anwendungen treffen ein wie damals, und jeder Task dauert so lange wie damals. Phasen werden aus Größen und Zeiten der Container abgeleitet.</translation>
    </message>
    <message>
        <source>Later changes of settings are left out.</source>
        <translation>Spätere Änderungen der Einstellungen werden weggelassen.</translation>
    </message>
    <message>
        <source>Warnings that were not recorded, but must have been under way because of a kill or a give-back soon after: %L1.</source>
        <translation>Warnungen, die nicht aufgezeichnet sind, aber wegen eines Abbruchs oder einer Rückgabe kurz danach bestanden haben müssen: %L1.</translation>
    </message>
    <message>
        <source>Tasks and masters whose end was not recorded, so that their duration is guessed: %L1.</source>
        <translation>Tasks und Master ohne aufgezeichnetes Ende, deren Dauer daher geschätzt ist: %L1.</translation>
    </message>
    <message>
        <source>Later applications that ended without running, and are left out: %L1.</source>
        <translation>Spätere Anwendungen, die endeten, ohne zu laufen, und weggelassen werden: %L1.</translation>
    </message>
    <message>
        <source>More than ten years would have to be simulated. A line of the log may have a wrong date.</source>
        <translation>Es müssten mehr als zehn Jahre simuliert werden. Vielleicht hat eine Zeile des Logs ein falsches Datum.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A configuration, taken to hold throughout.</source>
        <translation>Eine Konfiguration, die als durchgehend gültig angenommen wird.</translation>
    </message>
    <message>
        <source>A scenario, a trace or a recording cannot be merged with a real cluster&apos;s logs and replies. Open it apart from them.</source>
        <translation>Ein Szenario, ein Trace oder eine Aufzeichnung lässt sich nicht mit Logs und Antworten eines echten Clusters zusammenführen. Öffnen Sie die Datei gesondert.</translation>
    </message>
    <message>
        <source>Left out, since it is a scenario, a trace or a recording.</source>
        <translation>Weggelassen, da es ein Szenario, ein Trace oder eine Aufzeichnung ist.</translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written.</source>
        <translation>Der Import wurde abgebrochen, und nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings, so nothing was simulated.</source>
        <translation>Hadoop würde diese Einstellungen ablehnen, daher wurde nichts simuliert.</translation>
    </message>
    <message>
        <source>This option is for simulations, but these files tell of a real cluster.</source>
        <translation>Diese Option gilt für Simulationen, aber diese Dateien stammen von einem echten Cluster.</translation>
    </message>
    <message>
        <source>No file tells Hadoop&apos;s version, so the rules of %1 are used. --hadoop chooses others.</source>
        <translation>Keine Datei nennt die Hadoop-Version, daher gelten die Regeln von %1. --hadoop wählt andere.</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>ResourceManager logs, saved REST, JMX and Timeline replies, and configurations; also folders and archives of them.</source>
        <translation>ResourceManager-Logs, gespeicherte REST-, JMX- und Timeline-Antworten und Konfigurationen; auch Ordner und Archive davon.</translation>
    </message>
    <message>
        <source>The recording to write.</source>
        <translation>Die zu schreibende Aufzeichnung.</translation>
    </message>
    <message>
        <source>The cluster&apos;s nodes, where the files do not tell them: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>Die Knoten des Clusters, wo die Dateien sie nicht nennen: COUNTxMEMORY,VCORES, etwa 100x64GiB,16.</translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation>Eine Hadoop-Property setzen, gleich was die Dateien sagen.</translation>
    </message>
    <message>
        <source>The zone of logs that do not show theirs, such as Europe/Berlin or +05:30.</source>
        <translation>Die Zeitzone von Logs, die ihre nicht zeigen, etwa Europe/Berlin oder +05:30.</translation>
    </message>
    <message>
        <source>When to stop, if the files are traces or configurations to simulate.</source>
        <translation>Wann anzuhalten ist, falls die Dateien zu simulierende Traces oder Konfigurationen sind.</translation>
    </message>
    <message>
        <source>Say where to write the recording, as in --output cluster.yarnscope.</source>
        <translation>Geben Sie an, wohin die Aufzeichnung soll, etwa --output cluster.yarnscope.</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>Import: %1 %</translation>
    </message>
    <message>
        <source>These files hold no log and no reply, so the recording is a simulation of them.</source>
        <translation>Diese Dateien enthalten kein Log und keine Antwort, daher ist die Aufzeichnung eine Simulation davon.</translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, whatever the files tell.</source>
        <translation>Den Regeln dieser Version folgen, gleich was die Dateien nennen.</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>To ask for</source>
        <translation>Nachzufordern</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Assumptions: %1.</source>
        <translation>Annahmen: %1.</translation>
    </message>
    <message>
        <source>Things to ask for: %1.</source>
        <translation>Nachzufordern: %1.</translation>
    </message>
    <message>
        <source>Lines skipped: %1.</source>
        <translation>Übersprungene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Times are shown in UTC; the log&apos;s clock is %1.</source>
        <translation>Zeiten werden in UTC gezeigt; die Uhr des Logs geht nach %1.</translation>
    </message>
    <message>
        <source>Lines that were not understood: %L1, beginning with %2.</source>
        <translation>Nicht verstandene Zeilen: %L1, beginnend mit %2.</translation>
    </message>
</context>
<context>
    <name>InferredKills</name>
    <message>
        <source>The replies count an application&apos;s kills but name only the latest victim. Kills put down to the likeliest of the containers that left at the time: %L1.</source>
        <translation>Die Antworten zählen die Abbrüche einer Anwendung, nennen aber nur das letzte Opfer. Abbrüche, die dem wahrscheinlichsten der damals verschwundenen Container zugeschrieben sind: %L1.</translation>
    </message>
</context>
<context>
    <name>InputOptions</name>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation>Ein mitgeliefertes Szenario verwenden, etwa reclaim.</translation>
    </message>
    <message>
        <source>Use these nodes: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>Diese Knoten verwenden: COUNTxMEMORY,VCORES, etwa 100x64GiB,16.</translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation>Eine Hadoop-Property setzen, gleich was die Dateien sagen.</translation>
    </message>
    <message>
        <source>Stop at this simulated time, such as 90s or 2h.</source>
        <translation>Zu dieser simulierten Zeit anhalten, etwa 90s oder 2h.</translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation>Hadoop 3.3.6, 3.4.1 (Standard) oder 3.5.0 folgen.</translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
        <translation>Der Seed für die Zufallszahlen. Standard ist der des Szenarios oder 1.</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>No queue can take the work: every leaf is stopped or has no capacity in the default partition. Name the queues in a scenario.</source>
        <translation>Keine Queue kann die Arbeit annehmen: Jedes Blatt ist gestoppt oder hat keine Kapazität in der Standardpartition. Nennen Sie die Queues in einem Szenario.</translation>
    </message>
    <message>
        <source>Queue “%1” is more than %2 levels deep.</source>
        <translation>Die Queue „%1“ liegt mehr als %2 Ebenen tief.</translation>
    </message>
    <message>
        <source>No input configures queues, so these were created, with equal shares and no limit on a user: %1.</source>
        <translation>Keine Eingabe konfiguriert Queues, daher wurden diese angelegt, mit gleichen Anteilen und ohne Benutzerlimit: %1.</translation>
    </message>
    <message>
        <source>Jobs that name no queue go in turn to %1 (yarnscope.trace.queues).</source>
        <translation>Jobs, die keine Queue nennen, gehen reihum an %1 (yarnscope.trace.queues).</translation>
    </message>
    <message>
        <source>Jobs that name no user belong in turn to user-1 to user-%1 (yarnscope.trace.users).</source>
        <translation>Jobs, die keinen Benutzer nennen, gehören reihum user-1 bis user-%1 (yarnscope.trace.users).</translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has --nodes %1x64GiB,16.</source>
        <translation>Keine Eingabe nennt Knoten, daher hat der Lauf --nodes %1x64GiB,16.</translation>
    </message>
    <message>
        <source>No input gives work, so %1 made-up jobs, each asking for up to half the cluster, go at random to %2.</source>
        <translation>Keine Eingabe nennt Arbeit, daher gehen %1 erfundene Jobs, die je bis zum halben Cluster anfordern, zufällig an %2.</translation>
    </message>
    <message>
        <source>There is no example “%1”. There are: %2.</source>
        <translation>Es gibt kein Beispiel „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>This is a scheduler script. Run it with “yarnscope replay”.</source>
        <translation>Das ist ein Scheduler-Skript. Führen Sie es mit „yarnscope replay“ aus.</translation>
    </message>
    <message>
        <source>This is a coflow trace of traffic between racks. It has no containers to simulate.</source>
        <translation>Das ist ein Coflow-Trace des Verkehrs zwischen Racks. Er hat keine Container zum Simulieren.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a second scenario, and a run takes only one.</source>
        <translation>Das ist ein zweites Szenario, und ein Lauf nimmt nur eines.</translation>
    </message>
    <message>
        <source>“%1” is not a trace.</source>
        <translation>„%1“ ist kein Trace.</translation>
    </message>
    <message>
        <source>“%1” is not a Hadoop version, such as 3.4.1.</source>
        <translation>„%1“ ist keine Hadoop-Version wie 3.4.1.</translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE.</translation>
    </message>
    <message>
        <source>Tasks that prefer a host outside the cluster, such as “%1”, prefer none.</source>
        <translation>Tasks, die einen Host außerhalb des Clusters bevorzugen, etwa „%1“, bevorzugen keinen.</translation>
    </message>
    <message>
        <source>Partition “%1” is not listed under “partitions”, so it is exclusive.</source>
        <translation>Die Partition „%1“ steht nicht unter „partitions“ und ist daher exklusiv.</translation>
    </message>
    <message>
        <source>The recording does not hold this file.</source>
        <translation>Die Aufzeichnung enthält diese Datei nicht.</translation>
    </message>
    <message>
        <source>%1 is no setting of YARN, and has no effect.</source>
        <translation>%1 ist keine Einstellung von YARN und hat keine Wirkung.</translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database, not an input to simulate. Open a recording by itself.</source>
        <translation>Das ist eine Aufzeichnung oder eine andere SQLite-Datenbank, keine Eingabe zum Simulieren. Öffnen Sie eine Aufzeichnung für sich allein.</translation>
    </message>
    <message>
        <source>This holds no log, saved reply, configuration, trace or scenario.</source>
        <translation>Hier gibt es kein Log, keine gespeicherte Antwort, keine Konfiguration, keinen Trace und kein Szenario.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Folders are searched only %1 levels deep.</source>
        <translation>Ordner werden nur %1 Ebenen tief durchsucht.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database. Open a recording by itself.</source>
        <translation>Das ist eine Aufzeichnung oder eine andere SQLite-Datenbank. Öffnen Sie eine Aufzeichnung für sich allein.</translation>
    </message>
    <message>
        <source>Archives are opened only %1 levels deep.</source>
        <translation>Archive werden nur %1 Ebenen tief geöffnet.</translation>
    </message>
    <message>
        <source>The archives hold more than the limit of %1 GiB.</source>
        <translation>Die Archive enthalten mehr als das Limit von %1 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be unpacked into %1: %2</source>
        <translation>Die Datei lässt sich nicht nach %1 entpacken: %2</translation>
    </message>
    <message>
        <source>This is a log, but not a ResourceManager&apos;s.</source>
        <translation>Das ist ein Log, aber nicht das eines ResourceManagers.</translation>
    </message>
    <message>
        <source>This is not a scenario, a Hadoop configuration, a trace, a ResourceManager&apos;s log or a saved reply.</source>
        <translation>Das ist kein Szenario, keine Hadoop-Konfiguration, kein Trace, kein ResourceManager-Log und keine gespeicherte Antwort.</translation>
    </message>
    <message>
        <source>This is a log or a saved reply, which is not simulated. “yarnscope import” reads it.</source>
        <translation>Das ist ein Log oder eine gespeicherte Antwort und wird nicht simuliert. „yarnscope import“ liest es.</translation>
    </message>
    <message>
        <source>This holds no configuration.</source>
        <translation>Hier gibt es keine Konfiguration.</translation>
    </message>
    <message>
        <source>There are more than %L1 files, which is the limit.</source>
        <translation>Es sind mehr Dateien als das Limit von %L1.</translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has the hosts that the trace names, each with %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation>Keine Eingabe nennt Knoten, daher hat der Lauf die Hosts aus dem Trace, jeden mit %L1 MiB und %2 vCores (yarn.sls.nm.memory.mb und yarn.sls.nm.vcores).</translation>
    </message>
    <message>
        <source>Hadoop would refuse node “%1”: it is smaller than the minimum allocation (memory %L2 MiB, vcores %3).</source>
        <translation>Hadoop würde den Knoten „%1“ ablehnen: Er ist kleiner als die minimale Zuteilung (Speicher %L2 MiB, vCores %3).</translation>
    </message>
    <message>
        <source>The trace has about %L1 million tasks, so the whole run can take minutes. --until 1h runs only its first hour.</source>
        <translation>Der Trace hat etwa %L1 Mio. Tasks, daher kann der ganze Lauf Minuten dauern. --until 1h rechnet nur die erste Stunde.</translation>
    </message>
    <message>
        <source>These nodes need about %L1 hours for the trace&apos;s work, so its jobs will pile up. --nodes gives others.</source>
        <translation>Diese Knoten brauchen etwa %L1 Stunden für die Arbeit des Traces, daher werden sich seine Jobs stauen. --nodes gibt andere an.</translation>
    </message>
    <message>
        <source>This is a scenario. Run it with “yarnscope simulate”.</source>
        <translation>Dies ist ein Szenario. Führen Sie es mit „yarnscope simulate“ aus.</translation>
    </message>
    <message>
        <source>This is a log. Read it with “yarnscope import”.</source>
        <translation>Dies ist ein Log. Lesen Sie es mit „yarnscope import“ ein.</translation>
    </message>
</context>
<context>
    <name>InsideText</name>
    <message>
        <source>no queue to look into</source>
        <translation>keine Queue zu prüfen</translation>
    </message>
    <message>
        <source>No queue wants more, so no applications are compared.</source>
        <translation>Keine Queue will mehr, daher werden keine Anwendungen verglichen.</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln queue(s)</source>
        <translation>
            <numerusform>in %Ln Queue</numerusform>
            <numerusform>in %Ln Queues</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideals of applications</source>
        <translation>Ideale der Anwendungen</translation>
    </message>
    <message>
        <source>Who owes how much</source>
        <translation>Wer wie viel schuldet</translation>
    </message>
    <message>
        <source>%1 wanted</source>
        <translation>%1 gewünscht</translation>
    </message>
    <message>
        <source>%1 owed</source>
        <translation>%1 geschuldet</translation>
    </message>
    <message numerus="yes">
        <source>%1 divides %2 among %Ln application(s), and those below their ideal want %3.</source>
        <translation>
            <numerusform>%1 verteilt %2 auf %Ln Anwendung, und die unter ihrem Ideal wollen %3.</numerusform>
            <numerusform>%1 verteilt %2 auf %Ln Anwendungen, und die unter ihrem Ideal wollen %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, applications want %2 and others can spare %3 under a cap of %4, so %5 is owed.</source>
        <translation>In %1 wollen Anwendungen %2, und andere können %3 entbehren, bei einem Deckel von %4; geschuldet sind also %5.</translation>
    </message>
    <message>
        <source>%1: priority %2 · holds %3 · asks for %4 · ideal %5</source>
        <translation>%1: Priorität %2 · hält %3 · fordert %4 · ideal %5</translation>
    </message>
    <message>
        <source>%1: wants %2 · can spare %3 · owes %4</source>
        <translation>%1: will %2 · kann %3 entbehren · schuldet %4</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>reserved · %1</source>
        <translation>reserviert · %1</translation>
    </message>
    <message>
        <source>warned · %1</source>
        <translation>gewarnt · %1</translation>
    </message>
    <message>
        <source>master · %1</source>
        <translation>Master · %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>%1 weitere sind nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Inferred: its application&apos;s count of preempted containers rose as it left, and it is the likeliest victim.</source>
        <translation>Abgeleitet: Die Zahl der verdrängten Container seiner Anwendung stieg, als er verschwand, und er ist das wahrscheinlichste Opfer.</translation>
    </message>
    <message>
        <source>It left between two polls, so it may have ended up to %1 earlier.</source>
        <translation>Er verschwand zwischen zwei Abfragen und kann daher bis zu %1 früher geendet haben.</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop meldet: %1</translation>
    </message>
    <message>
        <source>On its node</source>
        <translation>Auf seinem Knoten</translation>
    </message>
    <message>
        <source>%1 of %2 MiB</source>
        <translation>%1 von %2 MiB</translation>
    </message>
    <message>
        <source>Most memory used</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Its node last called it %1, and the ResourceManager %2. The ResourceManager&apos;s times and exit status are shown.</source>
        <translation>Sein Knoten meldete ihn zuletzt als %1, der ResourceManager als %2. Gezeigt werden Zeiten und Exit-Status des ResourceManagers.</translation>
    </message>
    <message>
        <source>Localizing</source>
        <translation>Lokalisierung</translation>
    </message>
    <message>
        <source>Localized</source>
        <translation>Lokalisiert</translation>
    </message>
    <message>
        <source>Localization took</source>
        <translation>Lokalisierungsdauer</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Priority %1</source>
        <translation>Priorität %1</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>In partition %1.</source>
        <translation>In der Partition %1.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>The cluster was not seen at this time</source>
        <translation>Der Cluster wurde zu dieser Zeit nicht beobachtet</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Most vcores used</source>
        <translation>vCore-Spitze</translation>
    </message>
    <message>
        <source>Requests, estimated</source>
        <translation>Anforderungen, geschätzt</translation>
    </message>
    <message>
        <source>The source does not tell requests. These are containers that it was given later, and it may not have asked for them yet.</source>
        <translation>Die Quelle nennt keine Anforderungen. Das sind Container, die sie später bekam und vielleicht noch nicht angefordert hatte.</translation>
    </message>
</context>
<context>
    <name>LessonPages</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Answer %1 of %2</source>
        <translation>Antwort %1 von %2</translation>
    </message>
    <message>
        <source>You have changed the run, so it may differ from the text.</source>
        <translation>Sie haben den Lauf verändert, daher kann er vom Text abweichen.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>It is marked at %1.</source>
        <translation>Sie wird bei %1 bewertet.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
    <message>
        <source>%1: %2, wanted %3</source>
        <translation>%1: %2, verlangt %3</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Sharing and borrowing</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Teilen und Leihen</translation>
    </message>
    <message>
        <source>One queue borrows the idle room of another, and returns it only as its tasks end.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Eine Queue leiht sich den freien Platz einer anderen und gibt ihn erst zurück, wenn ihre Tasks enden.</translation>
    </message>
    <message>
        <source>This cluster has 100 GiB. The queue batch is guaranteed 90 GiB of it, and adhoc 10 GiB. Ana submits a job to batch that could use far more than all of it.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Dieser Cluster hat 100 GiB. Der Queue batch sind davon 90 GiB garantiert, adhoc 10 GiB. Ana reicht in batch einen Job ein, der weit mehr als alles brauchen könnte.</translation>
    </message>
    <message>
        <source>Her job has stopped at 92 GiB. It wants more, and nobody else is here. Why does the rest stay idle?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Ihr Job ist bei 92 GiB stehen geblieben. Er will mehr, und sonst ist niemand da. Warum bleibt der Rest ungenutzt?</translation>
    </message>
    <message>
        <source>The user limit. By default one user gets no more than the queue&apos;s guarantee, 90 GiB, and one last container. We now raise user-limit-factor to 2.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Das Benutzerlimit. Standardmäßig bekommt ein Benutzer nicht mehr als die Garantie der Queue, 90 GiB, und einen letzten Container. Wir erhöhen jetzt user-limit-factor auf 2.</translation>
    </message>
    <message>
        <source>Now batch has borrowed all 100 GiB. Ben is about to submit a query to adhoc. How soon does it start?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Jetzt belegt batch dank Leihen alle 100 GiB. Ben reicht gleich eine Abfrage in adhoc ein. Wie bald startet sie?</translation>
    </message>
    <message>
        <source>Not until one of Ana&apos;s tasks ends. Preemption is off by default, so a guarantee only puts adhoc first in line.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Erst wenn einer von Anas Tasks endet. Preemption ist standardmäßig aus, daher stellt die Garantie adhoc nur an die Spitze der Schlange.</translation>
    </message>
    <message>
        <source>The query started after 48 seconds, although Ana&apos;s job had been waiting longer. Why did adhoc get the room?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Die Abfrage startete nach 48 Sekunden, obwohl Anas Job schon länger wartete. Warum bekam adhoc den Platz?</translation>
    </message>
    <message>
        <source>Free room goes to the queue that is furthest below its guarantee. When the query is done, batch borrows it again.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Freier Platz geht an die Queue, die am weitesten unter ihrer Garantie liegt. Ist die Abfrage fertig, leiht batch ihn sich wieder.</translation>
    </message>
    <message>
        <source>An urgent job comes to adhoc in 75 seconds. Change the queues so that it starts within 30 seconds. Kill nothing, and leave batch at least 80 GiB.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>In 75 Sekunden kommt ein dringender Job in adhoc an. Ändern Sie die Queues so, dass er binnen 30 Sekunden startet. Brechen Sie nichts ab, und lassen Sie batch mindestens 80 GiB.</translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 90. Nothing is killed: batch shrinks as its tasks end. The price is idle room.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>Setzen Sie die maximale Kapazität von batch auf 90. Nichts wird abgebrochen: batch schrumpft, während Tasks enden. Der Preis ist ungenutzter Platz.</translation>
    </message>
    <message>
        <source>Reclaiming a share</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Einen Anteil zurückholen</translation>
    </message>
    <message>
        <source>Preemption warns, waits and then kills, a little at a time, until a queue has its share back.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Preemption warnt, wartet und bricht dann ab, Stück für Stück, bis eine Queue ihren Anteil wiederhat.</translation>
    </message>
    <message>
        <source>Two queues are guaranteed 50 GiB each, and preemption is on. Ana&apos;s long tasks in batch borrow the whole cluster. Then Ben&apos;s query arrives in adhoc.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Zwei Queues sind je 50 GiB garantiert, und Preemption ist an. Anas lange Tasks in batch leihen sich den ganzen Cluster. Dann kommt Bens Abfrage in adhoc an.</translation>
    </message>
    <message>
        <source>The query waits, and one of Ana&apos;s containers is striped. It is still running. What is the countdown for?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Die Abfrage wartet, und einer von Anas Containern ist gestreift. Er läuft noch. Wozu dient der Countdown?</translation>
    </message>
    <message>
        <source>It is a warning. Ana&apos;s master has 15 seconds to give the container back. This one ignores it, so the container will be killed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Er ist eine Warnung. Anas Master hat 15 Sekunden, um den Container zurückzugeben. Dieser ignoriert sie, also wird der Container abgebrochen.</translation>
    </message>
    <message>
        <source>The container was killed, and the query&apos;s master has its place. What became of the work in it?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Der Container wurde abgebrochen, und der Master der Abfrage hat seinen Platz. Was wurde aus der Arbeit darin?</translation>
    </message>
    <message>
        <source>It is lost. The task goes back in line, and will run again from its start.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Sie ist verloren. Der Task stellt sich wieder an und läuft noch einmal von vorn.</translation>
    </message>
    <message>
        <source>The query asks for 48 GiB in all, within its guarantee, but holds only 8 GiB. Why is reclaiming so slow?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Die Abfrage fordert insgesamt 48 GiB an, innerhalb ihrer Garantie, hält aber nur 8 GiB. Warum ist das Zurückholen so langsam?</translation>
    </message>
    <message>
        <source>By default a round claims at most 10% of the cluster, and takes only 20% of that claim: here, one container. At this pace the query needs over three minutes to get everything.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Standardmäßig beansprucht eine Runde höchstens 10 % des Clusters und nimmt davon nur 20 %: hier einen Container. In diesem Tempo braucht die Abfrage über drei Minuten, bis sie alles hat.</translation>
    </message>
    <message>
        <source>Change the settings so that the query holds its 48 GiB within 25 seconds. Leave batch at least its 50 GiB.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Ändern Sie die Einstellungen so, dass die Abfrage ihre 48 GiB binnen 25 Sekunden hält. Lassen Sie batch mindestens die eigenen 50 GiB.</translation>
    </message>
    <message>
        <source>Let a round claim 0.5 of the cluster, and set the termination factor to 1. One round then warns all that is owed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>Lassen Sie eine Runde 0.5 des Clusters beanspruchen, und setzen Sie den Beendigungsfaktor auf 1. Dann warnt eine einzige Runde alles, was geschuldet ist.</translation>
    </message>
    <message>
        <source>The master limit</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Das Master-Limit</translation>
    </message>
    <message>
        <source>Jobs wait on an almost empty cluster, because their masters may take only a tenth of it.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Jobs warten auf einem fast leeren Cluster, weil ihre Master nur ein Zehntel davon belegen dürfen.</translation>
    </message>
    <message>
        <source>Every job begins with one container for its master, marked ★, which then asks for the tasks. Three small jobs come to an empty cluster of 100 GiB.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Jeder Job beginnt mit einem Container für seinen Master, markiert mit ★, der dann die Tasks anfordert. Drei kleine Jobs kommen auf einen leeren Cluster mit 100 GiB.</translation>
    </message>
    <message>
        <source>Only 24 GiB are in use, yet the third job has not started. What holds it back?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Nur 24 GiB sind belegt, und doch ist der dritte Job nicht gestartet. Was hält ihn auf?</translation>
    </message>
    <message>
        <source>The master limit. By default masters may hold 10% of the queue: 10 GiB. These take 4 GiB each, so a third would not fit.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Das Master-Limit. Standardmäßig dürfen Master 10 % der Queue halten: 10 GiB. Diese brauchen je 4 GiB, ein dritter passt also nicht.</translation>
    </message>
    <message>
        <source>Would the third job start if one task of another job ended? Or does it need more than that?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Würde der dritte Job starten, wenn ein Task eines anderen Jobs endete? Oder braucht es mehr?</translation>
    </message>
    <message>
        <source>It needs a whole job to end, because only that frees a master. Watch the first job finish.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Ein ganzer Job muss enden, denn nur das gibt einen Master frei. Sehen Sie zu, wie der erste Job fertig wird.</translation>
    </message>
    <message>
        <source>A class is about to submit 25 jobs at once, each with one master and one task. Set the master share so that all of them finish in time. More is not always better.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Ein Kurs reicht gleich 25 Jobs auf einmal ein, jeden mit einem Master und einem Task. Stellen Sie den Master-Anteil so ein, dass alle rechtzeitig fertig werden. Mehr ist nicht immer besser.</translation>
    </message>
    <message>
        <source>A master share of 0.5 leaves a task&apos;s room for every master. At 1, the masters fill the cluster, and no task ever runs.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>Ein Master-Anteil von 0.5 lässt jedem Master Platz für einen Task. Bei 1 füllen die Master den Cluster, und kein Task läuft je.</translation>
    </message>
    <message>
        <source>User limits</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Benutzerlimits</translation>
    </message>
    <message>
        <source>One user can fill a queue, until minimum-user-limit-percent makes room for the others.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Ein Benutzer kann eine Queue füllen, bis minimum-user-limit-percent Platz für die anderen schafft.</translation>
    </message>
    <message>
        <source>One queue has the whole cluster of 100 GiB. Ana comes first, with hundreds of short tasks. Ben follows with the same job.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Eine Queue hat den ganzen Cluster mit 100 GiB. Ana kommt zuerst, mit Hunderten kurzer Tasks. Ben folgt mit dem gleichen Job.</translation>
    </message>
    <message>
        <source>Ana&apos;s tasks keep ending, and Ben has waited 25 seconds. Why does each free place go to Ana again?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Anas Tasks enden laufend, und Ben wartet seit 25 Sekunden. Warum geht jeder freie Platz wieder an Ana?</translation>
    </message>
    <message>
        <source>The oldest job is served first, and by default one user may have the whole queue. We now lower minimum-user-limit-percent from 100 to 30.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Der älteste Job wird zuerst bedient, und standardmäßig darf ein Benutzer die ganze Queue haben. Wir senken jetzt minimum-user-limit-percent von 100 auf 30.</translation>
    </message>
    <message>
        <source>We set 30%, yet each of the two holds about 50 GiB. Why not 30?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Wir haben 30 % eingestellt, doch beide halten je etwa 50 GiB. Warum nicht 30?</translation>
    </message>
    <message>
        <source>The setting is the least that the limit can be. Users who ask split the queue evenly, down to that floor. Nothing was killed on the way.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Die Einstellung ist die Untergrenze des Limits. Benutzer mit Bedarf teilen sich die Queue gleichmäßig, bis hinab zu dieser Grenze. Abgebrochen wurde dabei nichts.</translation>
    </message>
    <message>
        <source>Now five users ask. An even split would be 20 GiB each. Why have Dev and Eva only their masters?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Jetzt haben fünf Benutzer Bedarf. Gleich verteilt wären das je 20 GiB. Warum haben Dev und Eva nur ihre Master?</translation>
    </message>
    <message>
        <source>The limit cannot fall below 30%. The three oldest jobs take about that much each, and the others wait.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Das Limit kann nicht unter 30 % fallen. Die drei ältesten Jobs nehmen je etwa so viel, und die anderen warten.</translation>
    </message>
    <message>
        <source>Change the queue so that Dev and Eva hold at least 10 GiB each. Kill nothing.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Ändern Sie die Queue so, dass Dev und Eva je mindestens 10 GiB halten. Brechen Sie nichts ab.</translation>
    </message>
    <message>
        <source>Lower the minimum user limit to 20, so that it can fall to a fifth of the queue.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Senken Sie das minimale Benutzerlimit auf 20, damit es bis auf ein Fünftel der Queue fallen kann.</translation>
    </message>
    <message>
        <source>FIFO against fair</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>FIFO gegen Fair</translation>
    </message>
    <message>
        <source>The same two jobs in two queues. One queue serves the oldest first, the other the smallest holder.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Dieselben zwei Jobs in zwei Queues. Die eine bedient den ältesten zuerst, die andere den, der am wenigsten hält.</translation>
    </message>
    <message>
        <source>Two queues of 40 GiB differ in one setting: the order in which they serve their jobs. Each gets the same long job, and then the same short one.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Zwei Queues mit je 40 GiB unterscheiden sich in einer Einstellung: der Reihenfolge, in der sie ihre Jobs bedienen. Jede bekommt denselben langen Job und dann denselben kurzen.</translation>
    </message>
    <message>
        <source>Both queues are nearly full, and the short jobs are about to arrive. Which of them finishes first?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Beide Queues sind fast voll, und gleich kommen die kurzen Jobs. Welcher wird zuerst fertig?</translation>
    </message>
    <message>
        <source>The one in fair, which gives each free place to the job that holds least. FIFO gives it to the oldest job that still asks.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Der in fair, wo jeder freie Platz an den Job geht, der am wenigsten hält. FIFO gibt ihn dem ältesten Job, der noch Bedarf hat.</translation>
    </message>
    <message>
        <source>The short job in fair is done. The one in fifo has not even started. How long must it wait?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Der kurze Job in fair ist fertig. Der in fifo ist noch nicht einmal gestartet. Wie lange muss er warten?</translation>
    </message>
    <message>
        <source>Until the long job has no task left to ask for. That takes about 50 seconds in all.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Bis der lange Job keinen Task mehr anzufordern hat. Das dauert insgesamt etwa 50 Sekunden.</translation>
    </message>
    <message>
        <source>Fair was much better for the short job. Who paid for it?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Fair war für den kurzen Job viel besser. Wer hat dafür bezahlt?</translation>
    </message>
    <message>
        <source>The long job. In fifo it took 76 seconds, and in fair it takes 83. An order moves waiting around, and adds no room.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Der lange Job. In fifo brauchte er 76 Sekunden, in fair braucht er 83. Eine Reihenfolge verschiebt das Warten nur und schafft keinen Platz.</translation>
    </message>
    <message>
        <source>Three equal jobs are about to arrive in fair, and payroll is the first. Change that queue so that payroll is done within 60 seconds, while the queue stays within its 40 GiB.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Gleich kommen drei gleiche Jobs in fair an, payroll als erster. Ändern Sie diese Queue so, dass payroll binnen 60 Sekunden fertig ist und die Queue innerhalb ihrer 40 GiB bleibt.</translation>
    </message>
    <message>
        <source>Switch the queue to fifo. When equal jobs share evenly, all of them finish late.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Stellen Sie die Queue auf fifo um. Teilen gleiche Jobs gleichmäßig, werden alle spät fertig.</translation>
    </message>
    <message>
        <source>Locality delay</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Lokalitätsverzögerung</translation>
    </message>
    <message>
        <source>Tasks pass up free nodes to run beside their data. The delay trades waiting against network traffic.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Tasks lassen freie Knoten aus, um bei ihren Daten zu laufen. Die Verzögerung tauscht Wartezeit gegen Netzverkehr.</translation>
    </message>
    <message>
        <source>All the data of these jobs is on node-07, in rack-2. A task runs best on that node, next best in its rack, and worst off-switch, in the other rack.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Alle Daten dieser Jobs liegen auf node-07 in rack-2. Ein Task läuft am besten auf diesem Knoten, am zweitbesten in dessen Rack und am schlechtesten off-switch, im anderen Rack.</translation>
    </message>
    <message>
        <source>Other nodes offered room first. Why did all 6 tasks land on node-07?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Andere Knoten boten zuerst Platz an. Warum landeten alle 6 Tasks auf node-07?</translation>
    </message>
    <message>
        <source>The locality delay lets a job pass up offers. It counts offers, not seconds: here 40, but never more than there are nodes.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Die Lokalitätsverzögerung lässt einen Job Angebote ausschlagen. Sie zählt Angebote, nicht Sekunden: hier 40, aber nie mehr, als es Knoten gibt.</translation>
    </message>
    <message>
        <source>The next job has 20 tasks, and node-07 holds 8. What did the others do?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Der nächste Job hat 20 Tasks, und node-07 fasst 8. Was taten die übrigen?</translation>
    </message>
    <message>
        <source>They passed up offers, and then settled: 4 in the rack and 8 off-switch. The job takes 20 seconds. We now set the delay to 0, and run it again.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Sie schlugen Angebote aus und gaben dann nach: 4 im Rack und 8 off-switch. Der Job braucht 20 Sekunden. Wir setzen die Verzögerung jetzt auf 0 und starten ihn erneut.</translation>
    </message>
    <message>
        <source>With no delay, all 20 tasks started at once. What did that cost?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Ohne Verzögerung starteten alle 20 Tasks sofort. Was hat das gekostet?</translation>
    </message>
    <message>
        <source>Not one runs beside its data. The job takes 14 seconds here, but on a real cluster every task would now read over the network.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Kein einziger läuft bei seinen Daten. Der Job braucht hier 14 Sekunden, aber auf einem echten Cluster würde nun jeder Task übers Netz lesen.</translation>
    </message>
    <message>
        <source>The same job comes once more. Set the two delays so that 8 tasks run on node-07, none runs off-switch, and the job is done within 22 seconds.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Derselbe Job kommt noch einmal. Stellen Sie die beiden Verzögerungen so ein, dass 8 Tasks auf node-07 laufen, keiner off-switch läuft und der Job binnen 22 Sekunden fertig ist.</translation>
    </message>
    <message>
        <source>Set the node delay to 2 and the additional rack delay to 8. Tasks soon settle for the rack, but hold out against the other one.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>Setzen Sie die Knotenverzögerung auf 2 und die zusätzliche Rack-Verzögerung auf 8. Tasks begnügen sich bald mit dem Rack, meiden aber das andere.</translation>
    </message>
    <message>
        <source>Reservations and fragmentation</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Reservierung und Lücken</translation>
    </message>
    <message>
        <source>Free memory in small pieces is no use to a large container, so it reserves a node and waits.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Freier Speicher in kleinen Stücken nützt einem großen Container nichts, also reserviert er einen Knoten und wartet.</translation>
    </message>
    <message>
        <source>Ana&apos;s small tasks spread evenly over the nodes. Then Ben asks for a single container of 12 GiB, well within his queue&apos;s guarantee.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Anas kleine Tasks verteilen sich gleichmäßig auf die Knoten. Dann fordert Ben einen einzigen Container mit 12 GiB an, weit innerhalb der Garantie seiner Queue.</translation>
    </message>
    <message>
        <source>The cluster has 22 GiB free. Will Ben&apos;s 12 GiB start at once?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Im Cluster sind 22 GiB frei. Starten Bens 12 GiB sofort?</translation>
    </message>
    <message>
        <source>No. A container must fit on one node, and the free memory lies in small pieces. That is fragmentation.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Nein. Ein Container muss auf einen Knoten passen, und der freie Speicher liegt in kleinen Stücken vor. Das ist Fragmentierung.</translation>
    </message>
    <message>
        <source>One node now has a dotted outline. What does it mean for Ana&apos;s next tasks?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ein Knoten hat jetzt einen gepunkteten Umriss. Was bedeutet das für Anas nächste Tasks?</translation>
    </message>
    <message>
        <source>Ben has reserved that node. It takes nothing new, so each task that ends there widens the gap. Otherwise small tasks would fill every gap first.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ben hat diesen Knoten reserviert. Er nimmt nichts Neues an, also vergrößert jeder Task, der dort endet, die Lücke. Sonst würden kleine Tasks jede Lücke zuerst füllen.</translation>
    </message>
    <message>
        <source>Ben&apos;s container has started, more than 40 seconds late. What did the reservation cost the cluster?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Bens Container ist gestartet, über 40 Sekunden zu spät. Was hat die Reservierung den Cluster gekostet?</translation>
    </message>
    <message>
        <source>After a while Ben reserved a second node. Both gaps stood idle while they grew, and he needed only one. But nothing was killed.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Nach einer Weile reservierte Ben einen zweiten Knoten. Beide Lücken lagen brach, während sie wuchsen, und er brauchte nur eine. Abgebrochen wurde aber nichts.</translation>
    </message>
    <message>
        <source>Ben&apos;s next job needs 16 GiB in one piece. Change the settings so that it has them within 40 seconds from now. Kill at most 4 containers.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Bens nächster Job braucht 16 GiB am Stück. Ändern Sie die Einstellungen so, dass er sie binnen 40 Sekunden ab jetzt hat. Brechen Sie höchstens 4 Container ab.</translation>
    </message>
    <message>
        <source>Preemption alone does not help. Let it clear reserved nodes too, and it takes its victims from the one node where they make a gap.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Preemption allein hilft nicht. Lassen Sie sie auch reservierte Knoten räumen, dann nimmt sie ihre Opfer von dem einen Knoten, wo sie eine Lücke schaffen.</translation>
    </message>
    <message>
        <source>Partitions</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Labelled nodes are kept for their owners, or lent while the owners are away.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Knoten mit Label bleiben ihren Besitzern vorbehalten oder werden verliehen, solange diese fort sind.</translation>
    </message>
    <message>
        <source>Two nodes carry a label, which puts each in a partition of its own. Both belong to the queue finance. Ana&apos;s job in general asks for no label, and wants all it can get.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Zwei Knoten tragen ein Label, das jeden in eine eigene Partition stellt. Beide gehören der Queue finance. Anas Job in general fordert kein Label an und will alles, was er bekommen kann.</translation>
    </message>
    <message>
        <source>Her job has filled the ssd node, but the secure node stands empty. What is the difference?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Ihr Job hat den Knoten ssd gefüllt, aber der Knoten secure steht leer. Was ist der Unterschied?</translation>
    </message>
    <message>
        <source>The ssd partition is shared, so it lends idle room to work without a label. The secure one is exclusive, and takes only work that asks for it.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Die Partition ssd ist geteilt und verleiht freien Platz an Arbeit ohne Label. secure ist exklusiv und nimmt nur Arbeit an, die sie anfordert.</translation>
    </message>
    <message>
        <source>Ben&apos;s job asked for secure, holds 20 GiB there and wants more. Could it use a plain node once one is free?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Bens Job hat secure angefordert, hält dort 20 GiB und will mehr. Könnte er einen gewöhnlichen Knoten nutzen, sobald einer frei ist?</translation>
    </message>
    <message>
        <source>No. Work that names a partition runs nowhere else. Each partition is a small cluster, with its own shares.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Nein. Arbeit, die eine Partition nennt, läuft nirgendwo sonst. Jede Partition ist ein kleiner Cluster mit eigenen Anteilen.</translation>
    </message>
    <message>
        <source>Add a node so that Ben&apos;s job holds 38 GiB. Ana&apos;s job must not get any of the new room.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Fügen Sie einen Knoten hinzu, sodass Bens Job 38 GiB hält. Anas Job darf vom neuen Platz nichts bekommen.</translation>
    </message>
    <message>
        <source>Add a node of 20 GiB in the partition secure. A plain or an ssd node would go to Ana&apos;s job.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Fügen Sie einen Knoten mit 20 GiB in der Partition secure hinzu. Ein gewöhnlicher oder ein ssd-Knoten ginge an Anas Job.</translation>
    </message>
    <message>
        <source>Dominant resources</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Dominante Ressourcen</translation>
    </message>
    <message>
        <source>When vcores count too, a queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Zählen auch vCores, ist der Anteil einer Queue der an der Ressource, die sie am stärksten nutzt.</translation>
    </message>
    <message>
        <source>This cluster has 100 GiB and 100 vcores, and its calculator counts both. Each of Ana&apos;s containers needs 1 GiB and 4 vcores. Ben&apos;s will need 4 GiB and 1 vcore.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Dieser Cluster hat 100 GiB und 100 vCores, und sein Calculator zählt beides. Jeder von Anas Containern braucht 1 GiB und 4 vCores. Bens werden 4 GiB und 1 vCore brauchen.</translation>
    </message>
    <message>
        <source>Only 25 GiB are in use, yet Ana&apos;s job gets nothing more. Why?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Nur 25 GiB sind belegt, und doch bekommt Anas Job nichts mehr. Warum?</translation>
    </message>
    <message>
        <source>All 100 vcores are taken. A node is full as soon as any one resource runs out.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Alle 100 vCores sind vergeben. Ein Knoten ist voll, sobald irgendeine Ressource ausgeht.</translation>
    </message>
    <message>
        <source>The two queues have equal capacities. Ben holds 68 GiB, and Ana only 17 GiB. Is that fair?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Die beiden Queues haben gleiche Kapazitäten. Ben hält 68 GiB, Ana nur 17 GiB. Ist das fair?</translation>
    </message>
    <message>
        <source>Yes. Each queue is measured by its dominant resource, the one of which it holds the larger share. Ben has 68% of the memory, and Ana 68% of the vcores.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Ja. Jede Queue wird an ihrer dominanten Ressource gemessen, also der, von der sie den größeren Anteil hält. Ben hat 68 % des Speichers, Ana 68 % der vCores.</translation>
    </message>
    <message>
        <source>Ana has a deadline. Change the queues so that she holds at least 76 vcores, while Ben keeps at least 16 GiB.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Ana hat eine Frist. Ändern Sie die Queues so, dass sie mindestens 76 vCores hält und Ben mindestens 16 GiB behält.</translation>
    </message>
    <message>
        <source>Give compute a capacity of 80 and cache 20. A capacity is a share of every resource at once.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Geben Sie compute eine Kapazität von 80 und cache 20. Eine Kapazität ist ein Anteil an allen Ressourcen zugleich.</translation>
    </message>
    <message>
        <source>A restart and a killed master</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Neustart und Master-Abbruch</translation>
    </message>
    <message>
        <source>Work lives through a restart of the ResourceManager, but not through the death of its own master.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Arbeit übersteht einen Neustart des ResourceManagers, aber nicht den Tod ihres eigenen Masters.</translation>
    </message>
    <message>
        <source>Ana&apos;s billing job holds 48 GiB in prod. Two things will go wrong: first the ResourceManager restarts, and later her master is killed.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Anas Job billing hält 48 GiB in prod. Zwei Dinge werden schiefgehen: Erst startet der ResourceManager neu, später wird ihr Master abgebrochen.</translation>
    </message>
    <message>
        <source>The ResourceManager is about to restart. What happens to the 12 containers that are running?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Der ResourceManager startet gleich neu. Was geschieht mit den 12 laufenden Containern?</translation>
    </message>
    <message>
        <source>Nothing. The restart preserves work: the nodes tell the new ResourceManager what they run, and the master registers again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Nichts. Der Neustart erhält die Arbeit: Die Knoten melden dem neuen ResourceManager, was bei ihnen läuft, und der Master registriert sich erneut.</translation>
    </message>
    <message>
        <source>Billing runs on, and half the cluster is free. Why does Ben&apos;s report not start?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Billing läuft weiter, und der halbe Cluster ist frei. Warum startet Bens Job report nicht?</translation>
    </message>
    <message>
        <source>After a restart the scheduler hands out nothing for 10 seconds, while it learns what is running.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Nach einem Neustart vergibt der Scheduler 10 Sekunden lang nichts, während er erfährt, was läuft.</translation>
    </message>
    <message>
        <source>Now the master of billing, marked ★, is about to be killed. Do its tasks live through this too?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Gleich wird der Master von billing, markiert mit ★, abgebrochen. Überstehen seine Tasks auch das?</translation>
    </message>
    <message>
        <source>No. The attempt ends, and all its containers with it. A second attempt gets a new master, and runs the unfinished tasks again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Nein. Der Versuch endet und mit ihm alle seine Container. Ein zweiter Versuch bekommt einen neuen Master und führt die unfertigen Tasks erneut aus.</translation>
    </message>
    <message>
        <source>The master will be killed again in a moment, and this time backfill is waiting for room. Change the queues so that billing gets its 48 GiB back. Preempt nothing.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Der Master wird gleich erneut abgebrochen, und diesmal wartet backfill auf Platz. Ändern Sie die Queues so, dass billing seine 48 GiB zurückbekommt. Verdrängen Sie nichts.</translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 52. Without it, backfill borrows the room while the new master starts up.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Setzen Sie die maximale Kapazität von batch auf 52. Sonst leiht sich backfill den Platz, während der neue Master hochfährt.</translation>
    </message>
    <message>
        <source>A queue takes back its share</source>
        <extracomment>reclaim</extracomment>
        <translation>Anteil zurückholen</translation>
    </message>
    <message>
        <source>Batch work borrows the idle cluster, until analysts arrive and preemption returns their share.</source>
        <extracomment>reclaim</extracomment>
        <translation>Batch-Arbeit leiht sich den leeren Cluster, bis Analysten kommen und Preemption ihnen ihren Anteil zurückgibt.</translation>
    </message>
    <message>
        <source>Sharing what is left over</source>
        <extracomment>balance</extracomment>
        <translation>Den Rest verteilen</translation>
    </message>
    <message>
        <source>Two queues have their guarantees, and preemption evens out what they borrow from an idle third.</source>
        <extracomment>balance</extracomment>
        <translation>Zwei Queues haben ihre Garantien, und Preemption gleicht aus, was sie von einer untätigen dritten leihen.</translation>
    </message>
    <message>
        <source>Lost nodes, failed masters and a restart</source>
        <extracomment>failures</extracomment>
        <translation>Knotenverlust, Master-Ausfall, Neustart</translation>
    </message>
    <message>
        <source>Applications live through a master&apos;s crash, the loss of a node and a restart of the ResourceManager.</source>
        <extracomment>failures</extracomment>
        <translation>Anwendungen überstehen den Absturz eines Masters, den Verlust eines Knotens und einen Neustart des ResourceManagers.</translation>
    </message>
    <message>
        <source>Memory, cores and GPUs</source>
        <extracomment>gpus</extracomment>
        <translation>Speicher, Kerne und GPUs</translation>
    </message>
    <message>
        <source>With the dominant-resource calculator, each queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>gpus</extracomment>
        <translation>Mit dem DominantResourceCalculator zählt für jede Queue die Ressource, die sie am stärksten nutzt.</translation>
    </message>
    <message>
        <source>Preemption inside a queue</source>
        <extracomment>inside-a-queue</extracomment>
        <translation>Preemption innerhalb einer Queue</translation>
    </message>
    <message>
        <source>A second user and then an urgent job take containers from the application that filled their own queue.</source>
        <extracomment>inside-a-queue</extracomment>
        <translation>Ein zweiter Benutzer und dann ein dringender Job nehmen der Anwendung Container, die ihre Queue gefüllt hat.</translation>
    </message>
    <message>
        <source>Killed only when needed</source>
        <extracomment>lazy-preemption</extracomment>
        <translation>Abbruch nur bei Bedarf</translation>
    </message>
    <message>
        <source>Under lazy preemption a chosen container runs on until the starved queue is ready to use its place.</source>
        <extracomment>lazy-preemption</extracomment>
        <translation>Bei Lazy Preemption läuft ein gewählter Container weiter, bis die unterversorgte Queue seinen Platz nutzen kann.</translation>
    </message>
    <message>
        <source>Idle nodes, waiting work</source>
        <extracomment>limits</extracomment>
        <translation>Freie Knoten, wartende Arbeit</translation>
    </message>
    <message>
        <source>The cluster has room, yet a user limit, the master limit and a cap on parallel applications hold work back.</source>
        <extracomment>limits</extracomment>
        <translation>Im Cluster ist Platz, doch Benutzerlimit, Master-Limit und ein Limit für parallele Anwendungen halten Arbeit auf.</translation>
    </message>
    <message>
        <source>Waiting for the right host</source>
        <extracomment>locality</extracomment>
        <translation>Warten auf den richtigen Host</translation>
    </message>
    <message>
        <source>Tasks pass up free nodes for a while to run beside their data, then settle for its rack or for anywhere.</source>
        <extracomment>locality</extracomment>
        <translation>Tasks lassen freie Knoten eine Weile aus, um bei ihren Daten zu laufen, und nehmen dann deren Rack oder irgendeinen.</translation>
    </message>
    <message>
        <source>First come, fair and urgent</source>
        <extracomment>ordering</extracomment>
        <translation>FIFO, fair und dringend</translation>
    </message>
    <message>
        <source>The same jobs meet a FIFO queue and a fair one; only in the first does priority let a job jump ahead.</source>
        <extracomment>ordering</extracomment>
        <translation>Dieselben Jobs treffen auf eine FIFO- und eine Fair-Queue; nur in der ersten lässt Priorität einen Job vorrücken.</translation>
    </message>
    <message>
        <source>Labelled nodes, kept and lent</source>
        <extracomment>partitions</extracomment>
        <translation>Knoten mit Label, behalten und verliehen</translation>
    </message>
    <message>
        <source>An exclusive partition stays idle for its owner, while a shared one is lent out and then taken back.</source>
        <extracomment>partitions</extracomment>
        <translation>Eine exklusive Partition bleibt für ihren Besitzer frei, während eine geteilte verliehen und zurückgeholt wird.</translation>
    </message>
    <message>
        <source>One queue outranks another</source>
        <extracomment>queue-priority</extracomment>
        <translation>Eine Queue hat Vorrang</translation>
    </message>
    <message>
        <source>Both queues are within their guarantees, yet the one with the higher priority has a node cleared for it.</source>
        <extracomment>queue-priority</extracomment>
        <translation>Beide Queues sind innerhalb ihrer Garantie, doch für die mit höherer Priorität wird ein Knoten geräumt.</translation>
    </message>
    <message>
        <source>Changing queues in mid-run</source>
        <extracomment>refresh</extracomment>
        <translation>Queues im Betrieb ändern</translation>
    </message>
    <message>
        <source>An operator moves capacity, adds a queue and drains an old one, without stopping any work.</source>
        <extracomment>refresh</extracomment>
        <translation>Ein Betreiber verschiebt Kapazität, fügt eine Queue hinzu und lässt eine alte leerlaufen, ohne Arbeit zu stoppen.</translation>
    </message>
    <message>
        <source>Large containers reserve nodes</source>
        <extracomment>reservations</extracomment>
        <translation>Große Container reservieren Knoten</translation>
    </message>
    <message>
        <source>Small tasks leave no gap wide enough, so a large request holds a node until enough of them end.</source>
        <extracomment>reservations</extracomment>
        <translation>Kleine Tasks lassen keine ausreichende Lücke, also hält eine große Anforderung einen Knoten, bis genug von ihnen enden.</translation>
    </message>
    <message>
        <source>Weights and a queue for each user</source>
        <extracomment>weights</extracomment>
        <translation>Gewichte und eine Queue je Benutzer</translation>
    </message>
    <message>
        <source>Queues are created as users arrive, and each newcomer shrinks the others&apos; guarantees.</source>
        <extracomment>weights</extracomment>
        <translation>Queues entstehen, wenn Benutzer kommen, und jeder Neuzugang verkleinert die Garantien der anderen.</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>%1 requests/s · slowed to %2</source>
        <translation>%1 Anfragen/s · gedrosselt auf %2</translation>
    </message>
    <message>
        <source>%1 requests/s · %2/s</source>
        <translation>%1 Anfragen/s · %2/s</translation>
    </message>
    <message>
        <source>Polling %1 (Hadoop %2) every %3.</source>
        <translation>%1 (Hadoop %2) wird alle %3 abgefragt.</translation>
    </message>
    <message>
        <source>In the last minute: %1 requests and %2 a second after decompression. A request was under way for %3 of the time.</source>
        <translation>In der letzten Minute: pro Sekunde %1 Anfragen und %2 nach dem Entpacken. %3 der Zeit lief eine Anfrage.</translation>
    </message>
    <message>
        <source>The server is slow, so it is asked less often than every %1.</source>
        <translation>Der Server ist langsam und wird daher seltener als alle %1 abgefragt.</translation>
    </message>
    <message>
        <source>Its log is read too, so every container and kill is exact.</source>
        <translation>Auch sein Log wird gelesen, daher ist jeder Container und jeder Abbruch exakt.</translation>
    </message>
    <message>
        <source>Its log is not read, so containers that live between two polls are missed.</source>
        <translation>Sein Log wird nicht gelesen, daher fehlen Container, die nur zwischen zwei Abfragen leben.</translation>
    </message>
    <message>
        <source>Recording ended at %1 UTC. %2</source>
        <translation>Die Aufzeichnung endete um %1 UTC. %2</translation>
    </message>
    <message>
        <source>The cluster has not been seen since %1 UTC, and is tried again and again. %2</source>
        <translation>Der Cluster ist seit %1 UTC nicht erreichbar; es wird weiter versucht. %2</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>eingeschränkt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>“%1” is not a time zone, such as Europe/Berlin, +05:30, UTC or local.</source>
        <translation>„%1“ ist keine Zeitzone wie Europe/Berlin, +05:30, UTC oder local.</translation>
    </message>
    <message>
        <source>The log states its time zone, %1.</source>
        <translation>Das Log nennt seine Zeitzone, %1.</translation>
    </message>
    <message>
        <source>The log&apos;s times are in %1, as an epoch value beside one of them shows.</source>
        <translation>Die Zeiten des Logs sind in %1, wie ein Epoch-Wert neben einer davon zeigt.</translation>
    </message>
    <message>
        <source>The zone that was given, %1, contradicts the log and was not used.</source>
        <translation>Die angegebene Zone %1 widerspricht dem Log und wurde nicht verwendet.</translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, but this line, far into the log, shows %2. Import it again with --timezone %2.</source>
        <translation>Die Zeiten des Logs wurden als %1 gelesen, aber diese Zeile weit hinten im Log zeigt %2. Importieren Sie es erneut mit --timezone %2.</translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, the zone that was given.</source>
        <translation>Die Zeiten des Logs wurden als %1 gelesen, die angegebene Zone.</translation>
    </message>
    <message>
        <source>Nothing in the log shows its time zone, so its times were read as UTC. --timezone names another.</source>
        <translation>Nichts im Log zeigt seine Zeitzone, daher wurden die Zeiten als UTC gelesen. --timezone nennt eine andere.</translation>
    </message>
    <message>
        <source>The amounts need the original log, sent as a file.</source>
        <translation>Für die Mengen braucht es das ursprüngliche Log, als Datei gesendet.</translation>
    </message>
    <message>
        <source>Its lines have no times, so only their order is known.</source>
        <translation>Seine Zeilen haben keine Zeiten, daher ist nur ihre Reihenfolge bekannt.</translation>
    </message>
    <message>
        <source>Its times have no milliseconds, so each is taken as the start of its second.</source>
        <translation>Seine Zeiten haben keine Millisekunden, daher gilt jeweils der Beginn der Sekunde.</translation>
    </message>
    <message>
        <source>Warnings need DEBUG on this logger: %1.</source>
        <translation>Warnungen brauchen DEBUG für diesen Logger: %1.</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own round tables need DEBUG on this logger: %1.</source>
        <translation>Hadoops eigene Rundentabellen brauchen DEBUG für diesen Logger: %1.</translation>
    </message>
    <message>
        <source>The older files of the log, back to the last start-up, would give the settings, all nodes and the containers that were already running.</source>
        <translation>Die älteren Dateien des Logs, zurück bis zum letzten Start, würden die Einstellungen, alle Knoten und die schon laufenden Container liefern.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short. Its first %L1 lines were read.</source>
        <translation>Die komprimierte Datei ist beschädigt oder abgeschnitten. Ihre ersten %L1 Zeilen wurden gelesen.</translation>
    </message>
    <message>
        <source>A ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>Ein ResourceManager-Log. Einträge: %L1, davon %L2 zum Scheduling.</translation>
    </message>
    <message>
        <source>The output of a search in a ResourceManager log, so lines are missing. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>Die Ausgabe einer Suche in einem ResourceManager-Log, daher fehlen Zeilen. Einträge: %L1, davon %L2 zum Scheduling.</translation>
    </message>
    <message>
        <source>A ResourceManager log of Hadoop %3. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>Ein ResourceManager-Log von Hadoop %3. Einträge: %L1, davon %L2 zum Scheduling.</translation>
    </message>
    <message>
        <source>An excerpt of a ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>Ein Auszug aus einem ResourceManager-Log. Einträge: %L1, davon %L2 zum Scheduling.</translation>
    </message>
    <message>
        <source>Its %L1 rows were grouped into %L2 rounds by the line numbers of the search. By time alone there would be %L3, since the ResourceManager stalled in the middle of some.</source>
        <translation>Seine %L1 Zeilen wurden anhand der Zeilennummern der Suche zu %L2 Runden gruppiert. Allein nach der Zeit wären es %L3, da der ResourceManager mitten in einigen stockte.</translation>
    </message>
    <message>
        <source>The amounts are missing from %L1 of its %L2 rows: everything between &lt; and &gt; was lost, as happens when a log is pasted into a web page. Only times, queues and NORM are left of them.</source>
        <translation>In %L1 seiner %L2 Zeilen fehlen die Mengen: Alles zwischen &lt; und &gt; ging verloren, wie es beim Einfügen eines Logs in eine Webseite geschieht. Übrig sind nur Zeiten, Queues und NORM.</translation>
    </message>
    <message>
        <source>NORM is NaN in %L1 of its %L2 rows. That is no error: Hadoop 2 starts each queue&apos;s weight as NaN, and sets it only if the queue wants more while there is something to share.</source>
        <translation>NORM ist in %L1 seiner %L2 Zeilen NaN. Das ist kein Fehler: Hadoop 2 beginnt das Gewicht jeder Queue mit NaN und setzt es nur, wenn die Queue mehr will und es etwas zu verteilen gibt.</translation>
    </message>
    <message>
        <source>Containers recovered from their nodes after a restart: %L1.</source>
        <translation>Nach einem Neustart von ihren Knoten wiederhergestellte Container: %L1.</translation>
    </message>
    <message>
        <source>Where it does not say which of an application&apos;s reservations ended, the oldest is taken. Such cases: %L1.</source>
        <translation>Wo es nicht sagt, welche Reservierung einer Anwendung endete, wird die älteste genommen. Solche Fälle: %L1.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Run a scheduler script and print the decisions.</source>
        <translation>Ein Scheduler-Skript ausführen und die Entscheidungen ausgeben.</translation>
    </message>
    <message>
        <source>Subcommands, which need no display:
%1

&quot;yarnscope SUBCOMMAND --help&quot; describes one. &quot;yarnscope --version&quot; prints the version.</source>
        <translation>Unterbefehle, die keine Anzeige brauchen:
%1

„yarnscope SUBCOMMAND --help“ beschreibt einen. „yarnscope --version“ gibt die Version aus.</translation>
    </message>
    <message>
        <source>Open the console for Hadoop YARN&apos;s Capacity Scheduler.</source>
        <translation>Die Konsole für den Capacity Scheduler von Hadoop YARN öffnen.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Run a simulation to its end and print a summary.</source>
        <translation>Eine Simulation bis zum Ende ausführen und eine Zusammenfassung ausgeben.</translation>
    </message>
    <message>
        <source>Show what a configuration means, and what looks wrong.</source>
        <translation>Zeigen, was eine Konfiguration bedeutet und was falsch aussieht.</translation>
    </message>
    <message>
        <source>%1: The picture cannot be written: %2</source>
        <translation>%1: Das Bild kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use --screenshot, or a subcommand such as simulate.</source>
        <translation>Es gibt keine Anzeige für das Fenster. Verwenden Sie --screenshot oder einen Unterbefehl wie simulate.</translation>
    </message>
    <message>
        <source>Say why applications wait, and what would help.</source>
        <translation>Sagen, warum Anwendungen warten und was helfen würde.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a subcommand.</source>
        <translation>„%1“ ist weder eine Datei noch ein Unterbefehl.</translation>
    </message>
    <message>
        <source>Merge logs, saved replies and configurations into a recording.</source>
        <translation>Logs, gespeicherte Antworten und Konfigurationen zu einer Aufzeichnung zusammenführen.</translation>
    </message>
    <message>
        <source>List the preemption rounds, or print one step by step.</source>
        <translation>Die Preemption-Runden auflisten oder eine Schritt für Schritt ausgeben.</translation>
    </message>
    <message>
        <source>Show what other settings, nodes or work would have done.</source>
        <translation>Zeigen, was andere Einstellungen, Knoten oder Arbeit bewirkt hätten.</translation>
    </message>
    <message>
        <source>Test the connection to a cluster, and save it.</source>
        <translation>Die Verbindung zu einem Cluster testen und speichern.</translation>
    </message>
    <message>
        <source>Record a live cluster.</source>
        <translation>Einen laufenden Cluster aufzeichnen.</translation>
    </message>
    <message>
        <source>Nothing in this run matches “%1”.</source>
        <translation>Nichts in diesem Lauf passt zu „%1“.</translation>
    </message>
    <message>
        <source>This needs a cluster&apos;s address, or a saved cluster&apos;s name.</source>
        <translation>Das braucht die Adresse eines Clusters oder den Namen eines gespeicherten.</translation>
    </message>
    <message>
        <source>A cluster is watched as it is, without the options of a simulation.</source>
        <translation>Ein Cluster wird beobachtet, wie er ist, ohne die Optionen einer Simulation.</translation>
    </message>
    <message>
        <source>Logs, saved replies, scenarios, configurations and traces, one recording, or a cluster&apos;s addresses or saved name.</source>
        <translation>Logs, gespeicherte Antworten, Szenarien, Konfigurationen und Traces, eine Aufzeichnung oder die Adressen bzw. der gespeicherte Name eines Clusters.</translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation>Die Zeitzone eines Logs, falls sie sich nicht ermitteln lässt.</translation>
    </message>
    <message>
        <source>Write a table, a part or a scenario of a recording.</source>
        <translation>Eine Tabelle, einen Ausschnitt oder ein Szenario einer Aufzeichnung schreiben.</translation>
    </message>
    <message>
        <source>The subcommand “%1” must be the first word.</source>
        <translation>Der Unterbefehl „%1“ muss das erste Wort sein.</translation>
    </message>
</context>
<context>
    <name>MetricsModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>MissingNodes</name>
    <message>
        <source>The nodes are in /ws/v1/cluster/nodes.</source>
        <translation>Die Knoten stehen in /ws/v1/cluster/nodes.</translation>
    </message>
</context>
<context>
    <name>MissingQueues</name>
    <message>
        <source>The queues and their settings are in /ws/v1/cluster/scheduler.</source>
        <translation>Die Queues und ihre Einstellungen stehen in /ws/v1/cluster/scheduler.</translation>
    </message>
</context>
<context>
    <name>MissingWork</name>
    <message>
        <source>Containers are in the Timeline server&apos;s YARN_CONTAINER entities, and in Application History under each attempt.</source>
        <translation>Container stehen in den YARN_CONTAINER-Entitäten des Timeline-Servers und in der Application History unter jedem Versuch.</translation>
    </message>
    <message>
        <source>Queues, users and names are in the Timeline server&apos;s YARN_APPLICATION entities, and in /ws/v1/cluster/apps.</source>
        <translation>Queues, Benutzer und Namen stehen in den YARN_APPLICATION-Entitäten des Timeline-Servers und in /ws/v1/cluster/apps.</translation>
    </message>
    <message>
        <source>Running containers are in /ws/v1/cluster/apps/{application}/appattempts/{attempt}/containers, from Hadoop 2.9.</source>
        <translation>Laufende Container stehen ab Hadoop 2.9 in /ws/v1/cluster/apps/{application}/appattempts/{attempt}/containers.</translation>
    </message>
</context>
<context>
    <name>NodeMap</name>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln Knoten</numerusform>
            <numerusform>%1 · %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 belegt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned</source>
        <translation>
            <numerusform>%Ln Container gewarnt</numerusform>
            <numerusform>%Ln Container gewarnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) lost</source>
        <translation>
            <numerusform>%Ln Knoten verloren</numerusform>
            <numerusform>%Ln Knoten verloren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>Observer</name>
    <message>
        <source>No file covers this time.</source>
        <translation>Keine Datei deckt diese Zeit ab.</translation>
    </message>
    <message>
        <source>Where no reply tells what applications ask for, pending demand is a lower bound, inferred from later allocations.</source>
        <translation>Wo keine Antwort nennt, was Anwendungen anfordern, ist der ausstehende Bedarf eine Untergrenze, abgeleitet aus späteren Zuteilungen.</translation>
    </message>
    <message>
        <source>Where no reply tells them, guarantees and maximums are worked out from the settings and the nodes.</source>
        <translation>Wo keine Antwort sie nennt, werden Garantien und Maxima aus den Einstellungen und den Knoten berechnet.</translation>
    </message>
    <message>
        <source>These queues are named without their parents, so their place in the tree is a guess: %1.</source>
        <translation>Diese Queues werden ohne ihre Eltern genannt, daher ist ihr Platz im Baum geraten: %1.</translation>
    </message>
    <message>
        <source>What carries no time is shown at the end of the recording.</source>
        <translation>Was keine Zeit trägt, wird am Ende der Aufzeichnung gezeigt.</translation>
    </message>
    <message>
        <source>There is no room for the resource type %1, so it is left out.</source>
        <translation>Für den Ressourcentyp %1 ist kein Platz, daher wird er weggelassen.</translation>
    </message>
    <message>
        <source>The engine does not accept these settings, so it explains nothing. The next note says why.</source>
        <translation>Die Engine akzeptiert diese Einstellungen nicht und erklärt daher nichts. Der nächste Hinweis sagt, warum.</translation>
    </message>
    <message>
        <source>capacity-scheduler.xml and yarn-site.xml, for the queues&apos; guarantees and for explanations.</source>
        <translation>capacity-scheduler.xml und yarn-site.xml, für die Garantien der Queues und für Erklärungen.</translation>
    </message>
    <message>
        <source>The size of the cluster: a reply of /ws/v1/cluster/nodes, or --nodes.</source>
        <translation>Die Größe des Clusters: eine Antwort von /ws/v1/cluster/nodes oder --nodes.</translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s whole log, for every container with its locality, and for reservations and kills.</source>
        <translation>Das ganze Log des ResourceManagers, für jeden Container mit seiner Lokalität sowie für Reservierungen und Abbrüche.</translation>
    </message>
    <message>
        <source>A reply of /ws/v1/cluster/apps from the time in question, for what applications really ask for.</source>
        <translation>Eine Antwort von /ws/v1/cluster/apps aus der fraglichen Zeit, für das, was Anwendungen wirklich anfordern.</translation>
    </message>
    <message>
        <source>The log begins in mid-run, so containers that it never mentions are missing from the usage.</source>
        <translation>Das Log beginnt mitten im Betrieb, daher fehlen Container, die es nie erwähnt, in der Belegung.</translation>
    </message>
    <message>
        <source>Explanations use an estimate of that demand, which may be too high or too low.</source>
        <translation>Erklärungen verwenden eine Schätzung dieses Bedarfs, die zu hoch oder zu niedrig sein kann.</translation>
    </message>
    <message>
        <source>Applications: %L1.</source>
        <translation>Anwendungen: %L1.</translation>
    </message>
    <message>
        <source>Containers: %L1.</source>
        <translation>Container: %L1.</translation>
    </message>
    <message>
        <source>Reservations: %L1.</source>
        <translation>Reservierungen: %L1.</translation>
    </message>
    <message>
        <source>Queues below root: %L1.</source>
        <translation>Queues unter root: %L1.</translation>
    </message>
    <message>
        <source>Nodes: %L1.</source>
        <translation>Knoten: %L1.</translation>
    </message>
    <message>
        <source>Containers killed by preemption: %L1.</source>
        <translation>Durch Preemption abgebrochene Container: %L1.</translation>
    </message>
    <message>
        <source>Warnings of preemption: %L1.</source>
        <translation>Preemption-Warnungen: %L1.</translation>
    </message>
    <message>
        <source>Preemption rounds with Hadoop&apos;s own table: %L1.</source>
        <translation>Preemption-Runden mit Hadoops eigener Tabelle: %L1.</translation>
    </message>
    <message>
        <source>Restarts and failovers of the ResourceManager: %L1.</source>
        <translation>Neustarts und Failover des ResourceManagers: %L1.</translation>
    </message>
    <message>
        <source>Containers recovered after them: %L1.</source>
        <translation>Danach wiederhergestellte Container: %L1.</translation>
    </message>
    <message>
        <source>Containers whose allocation is not in these sources: %L1. They are drawn from when they must have been running.</source>
        <translation>Container, deren Zuteilung in diesen Quellen fehlt: %L1. Sie werden ab dem Zeitpunkt gezeichnet, zu dem sie gelaufen sein müssen.</translation>
    </message>
    <message>
        <source>Containers whose end is not in these sources: %L1. They are drawn until their application ended or their node came back without them.</source>
        <translation>Container, deren Ende in diesen Quellen fehlt: %L1. Sie werden gezeichnet, bis ihre Anwendung endete oder ihr Knoten ohne sie zurückkam.</translation>
    </message>
    <message>
        <source>Containers of unknown size: %L1. The charts leave them out.</source>
        <translation>Container unbekannter Größe: %L1. Die Diagramme lassen sie weg.</translation>
    </message>
    <message>
        <source>Kills that no source states, but that follow from Hadoop&apos;s counters: %L1.</source>
        <translation>Abbrüche, die keine Quelle nennt, die aber aus Hadoops Zählern folgen: %L1.</translation>
    </message>
    <message>
        <source>Applications whose queue is not named: %L1. They are shown in a queue of their own.</source>
        <translation>Anwendungen, deren Queue nicht genannt ist: %L1. Sie werden in einer eigenen Queue gezeigt.</translation>
    </message>
    <message>
        <source>Nodes that no source names, added to make up --nodes: %L1.</source>
        <translation>Knoten, die keine Quelle nennt und die zum Auffüllen von --nodes ergänzt wurden: %L1.</translation>
    </message>
</context>
<context>
    <name>ObstacleWords</name>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vCore</numerusform>
            <numerusform>%Ln vCores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 waits for %Ln container(s) of %3.</source>
        <translation>
            <numerusform>%1 in %2 wartet auf %Ln Container mit %3.</numerusform>
            <numerusform>%1 in %2 wartet auf %Ln Container mit je %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It asks for %Ln container(s) of %1.</source>
        <translation>
            <numerusform>Sie fordert %Ln Container mit %1 an.</numerusform>
            <numerusform>Sie fordert %Ln Container mit je %1 an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %Ln application(s), and max-parallel-apps allows %2.</source>
        <translation>
            <numerusform>%1 führt bereits %Ln Anwendung aus, und max-parallel-apps erlaubt %2.</numerusform>
            <numerusform>%1 führt bereits %Ln Anwendungen aus, und max-parallel-apps erlaubt %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %Ln application(s), and its max-parallel-apps is %2.</source>
        <translation>
            <numerusform>%1 führt bereits %Ln Anwendung aus, und max-parallel-apps ist dort %2.</numerusform>
            <numerusform>%1 führt bereits %Ln Anwendungen aus, und max-parallel-apps ist dort %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the shared partition “%1”, but masters may not borrow.</source>
        <translation>
            <numerusform>Sie würde auf %Ln Knoten der geteilten Partition „%1“ passen, aber Master dürfen nicht leihen.</numerusform>
            <numerusform>Sie würde auf %Ln Knoten der geteilten Partition „%1“ passen, aber Master dürfen nicht leihen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) without a label, but it asks for the partition “%1”.</source>
        <translation>
            <numerusform>Sie würde auf %Ln Knoten ohne Label passen, fordert aber die Partition „%1“ an.</numerusform>
            <numerusform>Sie würde auf %Ln Knoten ohne Label passen, fordert aber die Partition „%1“ an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the partition “%1”, but it does not ask for that label.</source>
        <translation>
            <numerusform>Sie würde auf %Ln Knoten der Partition „%1“ passen, fordert dieses Label aber nicht an.</numerusform>
            <numerusform>Sie würde auf %Ln Knoten der Partition „%1“ passen, fordert dieses Label aber nicht an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), all reserved for other requests.</source>
        <translation>
            <numerusform>Sie würde auf %Ln Knoten passen, der aber für andere Anforderungen reserviert ist.</numerusform>
            <numerusform>Sie würde auf %Ln Knoten passen, die aber alle für andere Anforderungen reserviert sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %Ln node(s).</source>
        <translation>
            <numerusform>Sie braucht %1 auf einem Knoten. Insgesamt sind %2 frei, aber höchstens %3 auf einem der %Ln Knoten.</numerusform>
            <numerusform>Sie braucht %1 auf einem Knoten. Insgesamt sind %2 frei, aber höchstens %3 auf einem der %Ln Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. Enough is free in all, but none of %Ln node(s) has all of that.</source>
        <translation>
            <numerusform>Sie braucht %1 auf einem Knoten. Insgesamt ist genug frei, aber keiner von %Ln Knoten hat all das.</numerusform>
            <numerusform>Sie braucht %1 auf einem Knoten. Insgesamt ist genug frei, aber keiner von %Ln Knoten hat all das.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has reserved %Ln node(s).</source>
        <translation>
            <numerusform>Sie hat %Ln Knoten reserviert.</numerusform>
            <numerusform>Sie hat %Ln Knoten reserviert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) come before it in %1. The first is %2, which wants %3 more.</source>
        <translation>
            <numerusform>%Ln Anwendung steht in %1 vor ihr. Die erste ist %2 und will weitere %3.</numerusform>
            <numerusform>%Ln Anwendungen stehen in %1 vor ihr. Die erste ist %2 und will weitere %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on another node, but it has reserved %Ln node(s) and takes no other, because reservations-continue-look-all-nodes is off.</source>
        <translation>
            <numerusform>Sie würde auf einen anderen Knoten passen, hat aber %Ln Knoten reserviert und nimmt keinen anderen, weil reservations-continue-look-all-nodes aus ist.</numerusform>
            <numerusform>Sie würde auf einen anderen Knoten passen, hat aber %Ln Knoten reserviert und nimmt keinen anderen, weil reservations-continue-look-all-nodes aus ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), but keeps off the nodes on which an earlier master of it failed.</source>
        <translation>
            <numerusform>Sie würde auf %Ln Knoten passen, meidet aber die Knoten, auf denen ein früherer Master von ihr fehlschlug.</numerusform>
            <numerusform>Sie würde auf %Ln Knoten passen, meidet aber die Knoten, auf denen ein früherer Master von ihr fehlschlug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.</source>
        <translation>
            <numerusform>Sie darf einen Knoten einer geteilten Partition leihen, sobald sie %1 Angebote verpasst hat. Bisher verpasst: %Ln.</numerusform>
            <numerusform>Sie darf einen Knoten einer geteilten Partition leihen, sobald sie %1 Angebote verpasst hat. Bisher verpasst: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It waits for a host that it prefers. It has passed up %Ln node(s), and takes any after %1.</source>
        <translation>
            <numerusform>Sie wartet auf einen bevorzugten Host. Sie hat %Ln Knoten ausgelassen und nimmt nach %1 jeden.</numerusform>
            <numerusform>Sie wartet auf einen bevorzugten Host. Sie hat %Ln Knoten ausgelassen und nimmt nach %1 jeden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its later request for %Ln container(s) of %1 would fit, but is not tried before this one is served.</source>
        <translation>
            <numerusform>Ihre spätere Anforderung von %Ln Container mit %1 würde passen, kommt aber erst dran, wenn diese bedient ist.</numerusform>
            <numerusform>Ihre spätere Anforderung von %Ln Containern mit je %1 würde passen, kommt aber erst dran, wenn diese bedient ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and %Ln container(s) for others come first.</source>
        <translation>
            <numerusform>Es gibt Platz für sie, aber ein Knoten vergibt pro Heartbeat nur begrenzt viele Container, und %Ln Container für andere geht vor.</numerusform>
            <numerusform>Es gibt Platz für sie, aber ein Knoten vergibt pro Heartbeat nur begrenzt viele Container, und %Ln Container für andere gehen vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit is this user&apos;s share, %1, of the %2 held by the %Ln user(s) with requests, rounded up.</source>
        <translation>
            <numerusform>Das Limit ist der Anteil dieses Benutzers, %1, an den %2, die %Ln Benutzer mit Anforderungen hält, aufgerundet.</numerusform>
            <numerusform>Das Limit ist der Anteil dieses Benutzers, %1, an den %2, die %Ln Benutzer mit Anforderungen halten, aufgerundet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not count %Ln user(s) whose applications all wait on a master limit.</source>
        <translation>
            <numerusform>Nicht mitgezählt ist %Ln Benutzer, dessen Anwendungen alle wegen eines Master-Limits warten.</numerusform>
            <numerusform>Nicht mitgezählt sind %Ln Benutzer, deren Anwendungen alle wegen eines Master-Limits warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation>Der Cluster hat keine nutzbaren Knoten.</translation>
    </message>
    <message>
        <source>No limit holds it now, but %1 looks at waiting applications only when an application or a node comes or goes.</source>
        <translation>Kein Limit hält sie mehr auf, aber %1 prüft wartende Anwendungen nur, wenn eine Anwendung oder ein Knoten kommt oder geht.</translation>
    </message>
    <message>
        <source>Masters in %1 hold %2. With this one&apos;s %3 that makes %4, over the master limit of %5.</source>
        <translation>Master in %1 halten %2. Mit den %3 dieses Masters ergibt das %4, über dem Master-Limit von %5.</translation>
    </message>
    <message>
        <source>The masters of %1 in %2 hold %3. With this one&apos;s %4 that makes %5, over the %6 allowed to one user.</source>
        <translation>Die Master von %1 in %2 halten %3. Mit den %4 dieses Masters ergibt das %5, über den %6, die einem Benutzer erlaubt sind.</translation>
    </message>
    <message>
        <source>%1 holds %2 in %3, over the user limit of %4.</source>
        <translation>%1 hält %2 in %3, über dem Benutzerlimit von %4.</translation>
    </message>
    <message>
        <source>It can never fit in %1: it needs %2, and the queue&apos;s maximum is %3.</source>
        <translation>Sie passt nie in %1: Sie braucht %2, und das Maximum der Queue ist %3.</translation>
    </message>
    <message>
        <source>%1 holds %2. With %3 more that makes %4, over its maximum of %5.</source>
        <translation>%1 hält %2. Mit weiteren %3 ergibt das %4, über dem Maximum von %5.</translation>
    </message>
    <message>
        <source>%1 may use the partition “%2”, but has no capacity in it.</source>
        <translation>%1 darf die Partition „%2“ nutzen, hat dort aber keine Kapazität.</translation>
    </message>
    <message>
        <source>%1 may not use the partition “%2”.</source>
        <translation>%1 darf die Partition „%2“ nicht nutzen.</translation>
    </message>
    <message>
        <source>Every node has a label that it may not use.</source>
        <translation>Jeder Knoten hat ein Label, das sie nicht nutzen darf.</translation>
    </message>
    <message>
        <source>The partition “%1” has no nodes.</source>
        <translation>Die Partition „%1“ hat keine Knoten.</translation>
    </message>
    <message>
        <source>It can never fit: it needs %1, and no node is large enough. The largest has %2.</source>
        <translation>Sie passt nie: Sie braucht %1, und kein Knoten ist groß genug. Der größte hat %2.</translation>
    </message>
    <message>
        <source>It can never fit: no one node has all of %1.</source>
        <translation>Sie passt nie: Kein einzelner Knoten hat die ganzen %1.</translation>
    </message>
    <message>
        <source>It would fit on a node, but reservations of %1 count as used. That leaves %2 for %3, and it needs %4.</source>
        <translation>Sie würde auf einen Knoten passen, aber Reservierungen von %1 zählen als belegt. So bleiben %2 für %3, und sie braucht %4.</translation>
    </message>
    <message>
        <source>The cluster is full: it needs %1, and %2 is free in all.</source>
        <translation>Der Cluster ist voll: Sie braucht %1, und insgesamt sind %2 frei.</translation>
    </message>
    <message>
        <source>The partition “%1” is full: it needs %2, and %3 is free in all.</source>
        <translation>Die Partition „%1“ ist voll: Sie braucht %2, und insgesamt sind %3 frei.</translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which wants %3 more.</source>
        <translation>%1 wird zuerst bedient, für %2 mit weiteren %3 Bedarf.</translation>
    </message>
    <message>
        <source>%1 comes before it in %2 and needs %3, but the queue has room for %4. Until that fits, nobody behind it is served.</source>
        <translation>%1 steht in %2 vor ihr und braucht %3, aber die Queue hat Platz für %4. Bis das passt, wird dahinter niemand bedient.</translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which needs %3. The %4 that is free for that queue is kept from the queues behind it.</source>
        <translation>%1 wird zuerst bedient, für %2 mit %3 Bedarf. Die %4, die für diese Queue frei sind, werden den Queues dahinter vorenthalten.</translation>
    </message>
    <message>
        <source>%1 comes before it in %2, and wants %3 more.</source>
        <translation>%1 steht in %2 vor ihr und will weitere %3.</translation>
    </message>
    <message>
        <source>The ResourceManager has restarted, and schedules nothing for another %1.</source>
        <translation>Der ResourceManager wurde neu gestartet und teilt noch %1 lang nichts zu.</translation>
    </message>
    <message>
        <source>It insists on its hosts or racks, and none of them can take it.</source>
        <translation>Sie besteht auf ihren Hosts oder Racks, und keiner davon kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and others come first.</source>
        <translation>Es gibt Platz für sie, aber ein Knoten vergibt pro Heartbeat nur begrenzt viele Container, und andere gehen vor.</translation>
    </message>
    <message>
        <source>Nothing holds it back: it gets containers as nodes heartbeat.</source>
        <translation>Nichts hält sie auf: Sie bekommt Container mit den Heartbeats der Knoten.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The limit is %1 of the %2 that the queue can reach, rounded up.</source>
        <translation>Das Limit ist %1 der %2, die die Queue erreichen kann, aufgerundet.</translation>
    </message>
    <message>
        <source>One user&apos;s masters may hold %1 of the queue&apos;s guarantee of %2, rounded up.</source>
        <translation>Die Master eines Benutzers dürfen %1 der Garantie der Queue von %2 halten, aufgerundet.</translation>
    </message>
    <message>
        <source>The maximum is %1 of its parent&apos;s %2.</source>
        <translation>Das Maximum ist %1 der %2 der Eltern-Queue.</translation>
    </message>
    <message>
        <source>The limit is the queue&apos;s guarantee of %1 times a user-limit-factor of %2.</source>
        <translation>Das Limit ist die Garantie der Queue von %1 mal einem user-limit-factor von %2.</translation>
    </message>
    <message>
        <source>The limit is the minimum-user-limit-percent, %1, of %2.</source>
        <translation>Das Limit ist minimum-user-limit-percent, %1, von %2.</translation>
    </message>
    <message>
        <source>Smaller masters are rounded up to the minimum allocation of %1.</source>
        <translation>Kleinere Master werden auf die minimale Zuteilung von %1 aufgerundet.</translation>
    </message>
    <message>
        <source>Only memory is compared.</source>
        <translation>Nur der Speicher wird verglichen.</translation>
    </message>
    <message>
        <source>No usable nodes</source>
        <translation>Keine nutzbaren Knoten</translation>
    </message>
    <message>
        <source>Parallel limit: %1 of %2 run</source>
        <translation>Parallel-Limit: %1 von %2 laufen</translation>
    </message>
    <message>
        <source>Master limit: %1 + %2 is over %3</source>
        <translation>Master-Limit: %1 + %2 über %3</translation>
    </message>
    <message>
        <source>User&apos;s master limit: %1 + %2 is over %3</source>
        <translation>Master-Limit des Benutzers: %1 + %2 über %3</translation>
    </message>
    <message>
        <source>Not looked at since its limit rose</source>
        <translation>Nicht geprüft, seit das Limit stieg</translation>
    </message>
    <message>
        <source>No nodes without a label</source>
        <translation>Keine Knoten ohne Label</translation>
    </message>
    <message>
        <source>No nodes in “%1”</source>
        <translation>Keine Knoten in „%1“</translation>
    </message>
    <message>
        <source>No access to “%1”</source>
        <translation>Kein Zugriff auf „%1“</translation>
    </message>
    <message>
        <source>No capacity in “%1”</source>
        <translation>Keine Kapazität in „%1“</translation>
    </message>
    <message>
        <source>Can never fit: no node has %1</source>
        <translation>Passt nie: Kein Knoten hat %1</translation>
    </message>
    <message>
        <source>User limit: %1 is over %2</source>
        <translation>Benutzerlimit: %1 über %2</translation>
    </message>
    <message>
        <source>Cluster full: needs %1, %2 free</source>
        <translation>Cluster voll: braucht %1, %2 frei</translation>
    </message>
    <message>
        <source>Partition full: needs %1, %2 free</source>
        <translation>Partition voll: braucht %1, %2 frei</translation>
    </message>
    <message>
        <source>Does not fit now: needs %1 on one node</source>
        <translation>Passt derzeit nicht: braucht %1 auf einem Knoten</translation>
    </message>
    <message>
        <source>Behind %1</source>
        <translation>Hinter %1</translation>
    </message>
    <message>
        <source>The room is reserved</source>
        <translation>Der Platz ist reserviert</translation>
    </message>
    <message>
        <source>Waits for its reserved node</source>
        <translation>Wartet auf den reservierten Knoten</translation>
    </message>
    <message>
        <source>The ResourceManager is recovering</source>
        <translation>Der ResourceManager stellt sich wieder her</translation>
    </message>
    <message>
        <source>Avoids the nodes that have room</source>
        <translation>Meidet die Knoten mit Platz</translation>
    </message>
    <message>
        <source>Borrowing delay: %1 of %2 offers</source>
        <translation>Leihverzögerung: %1 von %2 Angeboten</translation>
    </message>
    <message>
        <source>Insists on its hosts</source>
        <translation>Besteht auf ihren Hosts</translation>
    </message>
    <message>
        <source>Locality delay: %1 of %2 offers</source>
        <translation>Lokalitätsverzögerung: %1 von %2 Angeboten</translation>
    </message>
    <message>
        <source>There is room; others come first</source>
        <translation>Platz ist da; andere gehen vor</translation>
    </message>
    <message>
        <source>Served as nodes heartbeat</source>
        <translation>Wird mit den Heartbeats bedient</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 in %2 waits for its master of %3.</source>
        <translation>%1 in %2 wartet auf den Master mit %3.</translation>
    </message>
    <message>
        <source>It asks for its master of %1.</source>
        <translation>Sie fordert ihren Master mit %1 an.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>an application and what it holds</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Most is held by %1.</source>
        <translation>Am meisten belegt durch %1.</translation>
    </message>
    <message>
        <source>Hadoop has dropped its record of %1 in %2, and serves that user no more until another application comes.</source>
        <translation>Hadoop hat seinen Eintrag für %1 in %2 verworfen und bedient diesen Benutzer erst wieder, wenn eine weitere Anwendung kommt.</translation>
    </message>
    <message>
        <source>It would fit in the shared partition “%1”, but %2 has borrowed %3 there, over the user limit of %4.</source>
        <translation>Sie würde in die geteilte Partition „%1“ passen, aber %2 hat dort %3 geliehen, über dem Benutzerlimit von %4.</translation>
    </message>
    <message>
        <source>%1 holds %2. By dominant share, that counts as full against the %3 that it may hold.</source>
        <translation>%1 hält %2. Nach dominantem Anteil gilt das als voll, gemessen an den erlaubten %3.</translation>
    </message>
    <message>
        <source>Maximum: %1 + %2 is over %3</source>
        <translation>Maximum: %1 + %2 über %3</translation>
    </message>
</context>
<context>
    <name>OnlyRounds</name>
    <message>
        <source>This log holds only preemption rounds. The Debug layout shows them.</source>
        <translation>Dieses Log enthält nur Preemption-Runden. Das Layout „Debug“ zeigt sie.</translation>
    </message>
    <message>
        <source>This log holds only preemption rounds, and their amounts are missing. The Debug layout shows what is left.</source>
        <translation>Dieses Log enthält nur Preemption-Runden, und ihre Mengen fehlen. Das Layout „Debug“ zeigt, was übrig ist.</translation>
    </message>
</context>
<context>
    <name>PickingText</name>
    <message>
        <source>Choose containers</source>
        <translation>Container wählen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chosen, %1</source>
        <translation>
            <numerusform>%Ln gewählt, %1</numerusform>
            <numerusform>%Ln gewählt, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round chooses %Ln container(s) holding %1, which leaves %2 of its budget.</source>
        <translation>
            <numerusform>Die Runde wählt %Ln Container mit %1, womit %2 ihres Budgets bleiben.</numerusform>
            <numerusform>Die Runde wählt %Ln Container mit %1, womit %2 ihres Budgets bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Passed over: %1 (%2)</source>
        <translation>Übergangen: %1 (%2)</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>%1 · %2 on %3 · priority %4 · %5 old</source>
        <translation>%1 · %2 auf %3 · Priorität %4 · %5 alt</translation>
    </message>
    <message>
        <source>The reservation then lacks %1, and %2 of the budget is left.</source>
        <translation>Der Reservierung fehlen dann %1, und vom Budget bleiben %2.</translation>
    </message>
    <message>
        <source>That leaves %1 of the target and %2 of the budget.</source>
        <translation>Damit bleiben %1 vom Ziel und %2 vom Budget.</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4, whose queue %5 has the higher priority and has reserved %6 there.</source>
        <translation>Die Runde wählt %1 (%2), um %3 für %4 zu räumen; deren Queue %5 hat die höhere Priorität und dort %6 reserviert.</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4 in %5, which has reserved %6 there.</source>
        <translation>Die Runde wählt %1 (%2), um %3 für %4 in %5 zu räumen, die dort %6 reserviert hat.</translation>
    </message>
    <message>
        <source>Reservations go first, so that of %1 on %2 counts %3 towards what %4 must give up.</source>
        <translation>Reservierungen kommen zuerst dran, daher zählt die von %1 auf %2 mit %3 zu dem, was %4 abgeben muss.</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) because it only borrows %3, and borrowers go first.</source>
        <translation>Die Runde wählt %1 (%2), weil er %3 nur leiht und Entleiher zuerst drankommen.</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) although it is a master, because %3 still owes %4 after all its other containers.</source>
        <translation>Die Runde wählt %1 (%2), obwohl er ein Master ist, weil %3 nach allen anderen Containern noch %4 schuldet.</translation>
    </message>
    <message>
        <source>With %4 still owed inside %3, the round chooses %1 (%2): its application ranks last of those that owe, and loses its least urgent, newest containers first.</source>
        <translation>Da innerhalb von %3 noch %4 geschuldet sind, wählt die Runde %1 (%2): Seine Anwendung steht unter den Schuldnern an letzter Stelle und verliert zuerst ihre am wenigsten dringenden, neuesten Container.</translation>
    </message>
    <message>
        <source>With %4 still to take from %3, the round chooses %1 (%2): the application served last loses first, starting with its least urgent, newest containers.</source>
        <translation>Da %3 noch %4 abgeben muss, wählt die Runde %1 (%2): Die zuletzt bediente Anwendung verliert zuerst, beginnend mit ihren am wenigsten dringenden, neuesten Containern.</translation>
    </message>
    <message>
        <source>Warn or kill</source>
        <translation>Warnen oder abbrechen</translation>
    </message>
    <message>
        <source>%1 warned, %2 killable</source>
        <translation>%1 gewarnt, %2 abbrechbar</translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation>%1 gewarnt, %2 abgebrochen</translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and makes %3 killable.</source>
        <translation>Von den gewählten Containern warnt die Runde %1, lässt %2 warten und macht %3 abbrechbar.</translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and kills %3.</source>
        <translation>Von den gewählten Containern warnt die Runde %1, lässt %2 warten und bricht %3 ab.</translation>
    </message>
    <message numerus="yes">
        <source>It cancels %Ln reservation(s).</source>
        <translation>
            <numerusform>Sie hebt %Ln Reservierung auf.</numerusform>
            <numerusform>Sie hebt %Ln Reservierungen auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln reservation(s).</source>
        <translation>
            <numerusform>Sie verschiebt %Ln Reservierung.</numerusform>
            <numerusform>Sie verschiebt %Ln Reservierungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forgets %Ln old warning(s).</source>
        <translation>
            <numerusform>Sie vergisst %Ln alte Warnung.</numerusform>
            <numerusform>Sie vergisst %Ln alte Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The round warns %1, which dies if a round chooses it again after %2.</source>
        <translation>Die Runde warnt %1; er wird abgebrochen, wenn ihn nach %2 wieder eine Runde wählt.</translation>
    </message>
    <message>
        <source>The round leaves %1 waiting: it was warned %2 ago, and has %3 left.</source>
        <translation>Die Runde lässt %1 warten: Er wurde vor %2 gewarnt und hat noch %3.</translation>
    </message>
    <message>
        <source>The round kills %1: it was warned %2 ago, and the wait of %3 is over.</source>
        <translation>Die Runde bricht %1 ab: Er wurde vor %2 gewarnt, und die Wartezeit von %3 ist um.</translation>
    </message>
    <message>
        <source>Warned %2 ago, %1 becomes killable, and dies once a queue below its guarantee needs its node.</source>
        <translation>Vor %2 gewarnt, wird %1 abbrechbar und endet, sobald eine Queue unter ihrer Garantie seinen Knoten braucht.</translation>
    </message>
    <message>
        <source>The round cancels the reservation of %1 for %2 on %3 at once.</source>
        <translation>Die Runde hebt die Reservierung von %1 für %2 auf %3 sofort auf.</translation>
    </message>
    <message>
        <source>The round moves the reservation of %1 for %2 to %3, which can be cleared.</source>
        <translation>Die Runde verschiebt die Reservierung von %1 für %2 auf %3, der sich räumen lässt.</translation>
    </message>
    <message>
        <source>The round spares %1: its warning is %2 old, and one is kept for only %3.</source>
        <translation>Die Runde verschont %1: Seine Warnung ist %2 alt, und eine Warnung gilt nur %3 lang.</translation>
    </message>
    <message>
        <source>%1 · %2 on %3</source>
        <translation>%1 · %2 auf %3</translation>
    </message>
    <message>
        <source>Hadoop lists it under the record of its reservation, so its master is not told, and it does not die.</source>
        <translation>Hadoop führt ihn unter dem Eintrag seiner Reservierung, daher erfährt sein Master nichts, und er wird nicht abgebrochen.</translation>
    </message>
    <message>
        <source>No node is reserved, so none is cleared.</source>
        <translation>Kein Knoten ist reserviert, daher wird keiner geräumt.</translation>
    </message>
    <message>
        <source>Nothing is asked of any queue, so no container is looked at.</source>
        <translation>Von keiner Queue wird etwas verlangt, daher wird kein Container betrachtet.</translation>
    </message>
    <message>
        <source>Only masters are left, and none of them is taken.</source>
        <translation>Es sind nur Master übrig, und keiner davon wird genommen.</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation>%1 #%2</translation>
    </message>
</context>
<context>
    <name>PictureMaker</name>
    <message>
        <source>guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>dead zone</source>
        <translation>Totzone</translation>
    </message>
    <message>
        <source>untouchable</source>
        <translation>unantastbar</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>diese Runde</translation>
    </message>
    <message>
        <source>may be taken</source>
        <translation>entziehbar</translation>
    </message>
    <message>
        <source>NORM %1</source>
        <translation>NORM %1</translation>
    </message>
    <message>
        <source>in no pass</source>
        <translation>in keinem Durchgang</translation>
    </message>
    <message>
        <source>owed</source>
        <translation>geschuldet</translation>
    </message>
    <message>
        <source>%1 used, %2 pending</source>
        <translation>%1 belegt, %2 ausstehend</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 belegt</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>%1 cannot be written: only charts are saved as SVG. Choose PNG.</source>
        <translation>%1 kann nicht geschrieben werden: Nur Diagramme werden als SVG gespeichert. Wählen Sie PNG.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Grafiken (*.svg)</translation>
    </message>
    <message>
        <source>%1 cannot be written: the picture is empty.</source>
        <translation>%1 kann nicht geschrieben werden: Das Bild ist leer.</translation>
    </message>
    <message>
        <source>The picture cannot be written: %1.</source>
        <translation>Das Bild kann nicht geschrieben werden: %1.</translation>
    </message>
</context>
<context>
    <name>PrintoutMaker</name>
    <message>
        <source>The coming round, number %1: %2</source>
        <translation>Die kommende Runde, Nummer %1: %2</translation>
    </message>
    <message>
        <source>%1, of %2 in %3</source>
        <translation>%1, von %2 in %3</translation>
    </message>
    <message>
        <source>  Reconstructed: %1</source>
        <translation>  Rekonstruiert: %1</translation>
    </message>
    <message>
        <source>No preemption round has run.</source>
        <translation>Es ist keine Preemption-Runde gelaufen.</translation>
    </message>
    <message>
        <source>The recording has no rounds, warnings or kills.</source>
        <translation>Die Aufzeichnung hat keine Runden, Warnungen oder Abbrüche.</translation>
    </message>
    <message>
        <source>Rounds that Hadoop did not log are known only from their warnings and kills.</source>
        <translation>Runden, die Hadoop nicht protokolliert hat, sind nur durch ihre Warnungen und Abbrüche bekannt.</translation>
    </message>
    <message>
        <source>Amounts are missing from the tables that Hadoop logged. --round N shows what is left of one.</source>
        <translation>In den Tabellen, die Hadoop protokolliert hat, fehlen Mengen. --round N zeigt, was von einer übrig ist.</translation>
    </message>
    <message>
        <source>The reasons are reconstructed: our engine runs on what was observed.</source>
        <translation>Die Gründe sind rekonstruiert: Unsere Engine rechnet mit dem Beobachteten.</translation>
    </message>
    <message>
        <source>--all lists each round, and --round N shows its steps.</source>
        <translation>--all listet jede Runde auf, und --round N zeigt ihre Schritte.</translation>
    </message>
    <message>
        <source>--all lists each round with the NORM that Hadoop logged.</source>
        <translation>--all listet jede Runde mit dem NORM auf, das Hadoop protokolliert hat.</translation>
    </message>
</context>
<context>
    <name>QuestionOptions</name>
    <message>
        <source>Fork at this time, and not at the start.</source>
        <translation>Zu dieser Zeit abzweigen, nicht am Anfang.</translation>
    </message>
    <message>
        <source>Change a Hadoop property. An empty value unsets it.</source>
        <translation>Eine Hadoop-Property ändern. Ein leerer Wert entfernt sie.</translation>
    </message>
    <message>
        <source>Try each value, and with several keys each combination.</source>
        <translation>Jeden Wert probieren, bei mehreren Schlüsseln jede Kombination.</translation>
    </message>
    <message>
        <source>Change to the settings of this configuration file.</source>
        <translation>Zu den Einstellungen dieser Konfigurationsdatei wechseln.</translation>
    </message>
    <message>
        <source>Add nodes: COUNTxMEMORY,VCORES, perhaps with @PARTITION.</source>
        <translation>Knoten hinzufügen: COUNTxMEMORY,VCORES, gegebenenfalls mit @PARTITION.</translation>
    </message>
    <message>
        <source>Remove the last N nodes, or those named.</source>
        <translation>Die letzten N Knoten entfernen, oder die genannten.</translation>
    </message>
    <message>
        <source>Add an application, such as queue=adhoc,tasks=50,memory=8GiB,duration=2m.</source>
        <translation>Eine Anwendung hinzufügen, etwa queue=adhoc,tasks=50,memory=8GiB,duration=2m.</translation>
    </message>
    <message>
        <source>Run so many seeds and give ranges; 5 if durations are guessed.</source>
        <translation>So viele Seeds rechnen und Spannen angeben; 5, wenn Dauern geschätzt sind.</translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
        <translation>Der Seed für die Zufallszahlen. Standard ist der des Szenarios oder 1.</translation>
    </message>
</context>
<context>
    <name>RebuiltAllocation</name>
    <message>
        <source>The maximum allocation is taken to be the size of the largest container seen.</source>
        <translation>Als maximale Zuteilung gilt die Größe des größten gesehenen Containers.</translation>
    </message>
    <message>
        <source>The minimum allocation is taken to be %L1 MiB, since every container seen is a multiple of that.</source>
        <translation>Als minimale Zuteilung gelten %L1 MiB, da jeder gesehene Container ein Vielfaches davon ist.</translation>
    </message>
</context>
<context>
    <name>RebuiltCalculator</name>
    <message>
        <source>No reply names the resource calculator. The limits count more than memory, so the dominant one is assumed.</source>
        <translation>Keine Antwort nennt den Resource Calculator. Die Limits zählen mehr als Speicher, daher wird der dominante angenommen.</translation>
    </message>
    <message>
        <source>No reply names the resource calculator. No limit counts vcores, so the default one is assumed, which looks at memory alone.</source>
        <translation>Keine Antwort nennt den Resource Calculator. Kein Limit zählt vCores, daher wird der Standard angenommen, der nur Speicher betrachtet.</translation>
    </message>
</context>
<context>
    <name>RebuiltPreemption</name>
    <message>
        <source>/conf shows only the preemption settings of yarn-site.xml. Unless a file or a log gives others, the rest are taken to be Hadoop&apos;s defaults.</source>
        <translation>/conf zeigt nur die Preemption-Einstellungen aus yarn-site.xml. Sofern keine Datei und kein Log andere liefert, gelten für den Rest Hadoops Standardwerte.</translation>
    </message>
    <message>
        <source>Preemption is on, but the scheduler&apos;s reply does not tell its interval, wait and limits. Unless /conf, a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation>Preemption ist an, aber die Antwort des Schedulers nennt weder Intervall noch Wartezeit noch Limits. Sofern /conf, eine Datei oder ein Log sie nicht liefert, gelten Hadoops Standardwerte.</translation>
    </message>
</context>
<context>
    <name>RebuiltSettings</name>
    <message>
        <source>No reply tells the locality delays, the assignments per heartbeat, asynchronous scheduling, the queue mappings, or the weights of idle users. Unless a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation>Keine Antwort nennt die Lokalitätsverzögerungen, die Zuteilungen pro Heartbeat, asynchrones Scheduling, die Queue-Zuordnungen oder die Gewichte untätiger Benutzer. Sofern keine Datei und kein Log sie liefert, gelten Hadoops Standardwerte.</translation>
    </message>
    <message>
        <source>This version does not tell the order of applications or the priorities of queues. First in, first out and equal priorities are assumed.</source>
        <translation>Diese Version nennt weder die Reihenfolge der Anwendungen noch die Prioritäten der Queues. Angenommen werden FIFO und gleiche Prioritäten.</translation>
    </message>
    <message>
        <source>This version does not tell maximum-am-resource-percent. It is estimated from each queue&apos;s limit where the cluster&apos;s size is known, and else taken to be 0.1.</source>
        <translation>Diese Version nennt maximum-am-resource-percent nicht. Der Wert wird aus dem Limit jeder Queue geschätzt, wo die Größe des Clusters bekannt ist, und sonst als 0.1 angenommen.</translation>
    </message>
    <message>
        <source>capacity-scheduler.xml holds the settings that the replies leave out.</source>
        <translation>capacity-scheduler.xml enthält die Einstellungen, die in den Antworten fehlen.</translation>
    </message>
    <message>
        <source>The start-up lines name the queues, but do not give their absolute capacities. Only capacity-scheduler.xml does.</source>
        <translation>Die Startzeilen nennen die Queues, aber nicht ihre absoluten Kapazitäten. Die stehen nur in capacity-scheduler.xml.</translation>
    </message>
</context>
<context>
    <name>Reconstruction</name>
    <message>
        <source>The cluster&apos;s size is known, but not that of each node, so whether a container fits on one is a guess.</source>
        <translation>Die Größe des Clusters ist bekannt, aber nicht die jedes Knotens; ob ein Container auf einen passt, ist daher geraten.</translation>
    </message>
    <message>
        <source>This cluster runs the Fair Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation>Dieser Cluster verwendet den Fair Scheduler, und die Engine folgt dem Capacity Scheduler. Seine Entscheidungen werden daher gezeigt, aber nicht erklärt.</translation>
    </message>
    <message>
        <source>This cluster runs the FIFO Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation>Dieser Cluster verwendet den FIFO Scheduler, und die Engine folgt dem Capacity Scheduler. Seine Entscheidungen werden daher gezeigt, aber nicht erklärt.</translation>
    </message>
    <message>
        <source>The queues&apos; settings are not known, so the engine cannot stand in for this cluster. Add its capacity-scheduler.xml.</source>
        <translation>Die Einstellungen der Queues sind unbekannt, daher kann die Engine diesen Cluster nicht vertreten. Fügen Sie seine capacity-scheduler.xml hinzu.</translation>
    </message>
    <message>
        <source>Hadoop&apos;s version is not known. The rules are those of %1.</source>
        <translation>Die Hadoop-Version ist unbekannt. Es gelten die Regeln von %1.</translation>
    </message>
    <message>
        <source>The cluster runs Hadoop %1. The rules are those of %2.</source>
        <translation>Der Cluster läuft mit Hadoop %1. Es gelten die Regeln von %2.</translation>
    </message>
    <message>
        <source>Containers were preempted, so the monitor is taken to be on. Add yarn-site.xml for its settings.</source>
        <translation>Es wurden Container verdrängt, daher gilt der Monitor als eingeschaltet. Fügen Sie für seine Einstellungen yarn-site.xml hinzu.</translation>
    </message>
    <message>
        <source>Each queue&apos;s demand is the PEN that Hadoop logged, shared among its applications.</source>
        <translation>Der Bedarf jeder Queue ist das von Hadoop protokollierte PEN, verteilt auf ihre Anwendungen.</translation>
    </message>
    <message>
        <source>What applications ask for is not known.</source>
        <translation>Was Anwendungen anfordern, ist unbekannt.</translation>
    </message>
    <message>
        <source>The cluster could not be seen at this moment. This is its last known state.</source>
        <translation>Der Cluster war zu diesem Zeitpunkt nicht zu sehen. Das ist sein letzter bekannter Zustand.</translation>
    </message>
    <message>
        <source>Demand is estimated from later allocations, so it may be too high or too low.</source>
        <translation>Der Bedarf ist aus späteren Zuteilungen geschätzt und kann daher zu hoch oder zu niedrig sein.</translation>
    </message>
    <message>
        <source>Containers of unknown size, taken to be like the others of their application: %L1.</source>
        <translation>Container unbekannter Größe, angenommen wie die anderen ihrer Anwendung: %L1.</translation>
    </message>
    <message>
        <source>Nodes of unknown size, taken to be like most others: %L1.</source>
        <translation>Knoten unbekannter Größe, angenommen wie die meisten anderen: %L1.</translation>
    </message>
    <message>
        <source>The size of the cluster is not known at this moment, so the engine cannot stand in for it. Choose a moment after its nodes have registered, or import the files again with --nodes or with a saved reply of /ws/v1/cluster/nodes.</source>
        <translation>Die Größe des Clusters ist zu diesem Zeitpunkt unbekannt, daher kann die Engine ihn nicht vertreten. Wählen Sie einen Zeitpunkt nach der Anmeldung seiner Knoten, oder importieren Sie die Dateien erneut mit --nodes oder mit einer gespeicherten Antwort von /ws/v1/cluster/nodes.</translation>
    </message>
    <message>
        <source>Containers on unknown nodes, put where there is most room: %L1.</source>
        <translation>Container auf unbekannten Knoten, dorthin gesetzt, wo am meisten Platz ist: %L1.</translation>
    </message>
    <message>
        <source>Waiting masters of unknown size, taken to be the smallest container: %L1.</source>
        <translation>Wartende Master unbekannter Größe, angenommen als kleinster Container: %L1.</translation>
    </message>
    <message>
        <source>Applications whose containers are not listed, so that what they hold was spread over the nodes: %L1.</source>
        <translation>Anwendungen, deren Container nicht aufgelistet sind und deren Belegung daher auf die Knoten verteilt wurde: %L1.</translation>
    </message>
    <message>
        <source>Reservations on unknown nodes, put where there is most room: %L1.</source>
        <translation>Reservierungen auf unbekannten Knoten, dorthin gesetzt, wo am meisten Platz ist: %L1.</translation>
    </message>
</context>
<context>
    <name>RecordCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation>Die Adressen der ResourceManager oder der Name eines gespeicherten Clusters.</translation>
    </message>
    <message>
        <source>The recording. It can be opened while it is written.</source>
        <translation>Die Aufzeichnung. Sie lässt sich öffnen, während sie geschrieben wird.</translation>
    </message>
    <message>
        <source>Stop after this long, not at Ctrl+C.</source>
        <translation>Nach dieser Zeit aufhören, nicht erst bei Strg+C.</translation>
    </message>
    <message>
        <source>Forget what is older than this, such as 7d.</source>
        <translation>Vergessen, was älter ist als dies, etwa 7d.</translation>
    </message>
    <message>
        <source>Name the recording with --output.</source>
        <translation>Nennen Sie die Aufzeichnung mit --output.</translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation>Rückblick: %1</translation>
    </message>
    <message>
        <source>Recorded %1 up to %2 UTC, with %3 requests. In the last minute: %4.</source>
        <translation>%1 bis %2 UTC aufgezeichnet, mit %3 Anfragen. In der letzten Minute: %4.</translation>
    </message>
    <message>
        <source>The cluster is seen again at %1 UTC.</source>
        <translation>Der Cluster ist seit %1 UTC wieder erreichbar.</translation>
    </message>
    <message>
        <source>Recorded up to %1 UTC · %2</source>
        <translation>Aufgezeichnet bis %1 UTC · %2</translation>
    </message>
</context>
<context>
    <name>RecordedText</name>
    <message>
        <source>Hadoop&apos;s table</source>
        <translation>Hadoops Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>amounts are missing</source>
        <translation>Mengen fehlen</translation>
    </message>
    <message numerus="yes">
        <source>Hadoop logged %Ln row(s) for this round, but all amounts are missing from the file, so only NORM is known.</source>
        <translation>
            <numerusform>Hadoop hat für diese Runde %Ln Zeile protokolliert, aber in der Datei fehlen alle Mengen, daher ist nur NORM bekannt.</numerusform>
            <numerusform>Hadoop hat für diese Runde %Ln Zeilen protokolliert, aber in der Datei fehlen alle Mengen, daher ist nur NORM bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>NaN is no error. It means that the queue took part in no pass of the sharing: it wanted nothing, or nothing was free.</source>
        <translation>NaN ist kein Fehler. Es bedeutet, dass die Queue an keinem Durchgang der Verteilung teilnahm: Sie wollte nichts, oder nichts war frei.</translation>
    </message>
    <message>
        <source>A NORM of 1 means that the queue was the only one among its siblings that wanted more.</source>
        <translation>Ein NORM von 1 bedeutet, dass die Queue als einzige unter ihren Geschwistern mehr wollte.</translation>
    </message>
    <message>
        <source>The log has a queue several times in this round, as old versions print it once for each partition.</source>
        <translation>Das Log nennt eine Queue in dieser Runde mehrmals, da alte Versionen sie einmal je Partition ausgeben.</translation>
    </message>
    <message numerus="yes">
        <source>Hadoop selected %Ln container(s).</source>
        <translation>
            <numerusform>Hadoop hat %Ln Container gewählt.</numerusform>
            <numerusform>Hadoop hat %Ln Container gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>nothing follows</source>
        <translation>nichts folgt</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>This round was planned on a copy of the cluster, so nothing follows from it.</source>
        <translation>Diese Runde wurde an einer Kopie des Clusters geplant, daher folgt nichts aus ihr.</translation>
    </message>
    <message>
        <source>The round warned and killed nothing, so nothing follows from it.</source>
        <translation>Die Runde hat nichts gewarnt und nichts abgebrochen, daher folgt nichts aus ihr.</translation>
    </message>
    <message>
        <source>who got the space</source>
        <translation>wer den Platz bekam</translation>
    </message>
    <message>
        <source>how the warnings ended</source>
        <translation>wie die Warnungen ausgingen</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation>%1 #%2</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>space to %1</source>
        <translation>Platz an %1</translation>
    </message>
    <message>
        <source>It was warned in round %1.</source>
        <translation>Er wurde in Runde %1 gewarnt.</translation>
    </message>
    <message>
        <source>No warning of it is recorded.</source>
        <translation>Für ihn ist keine Warnung aufgezeichnet.</translation>
    </message>
    <message>
        <source>still warned</source>
        <translation>noch gewarnt</translation>
    </message>
    <message>
        <source>killed in round %1</source>
        <translation>in Runde %1 abgebrochen</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>verschont</translation>
    </message>
    <message>
        <source>The recording does not say on which node it ran, and so not who got its space.</source>
        <translation>Die Aufzeichnung sagt nicht, auf welchem Knoten er lief, und daher auch nicht, wer seinen Platz bekam.</translation>
    </message>
    <message>
        <source>When the recording ends, nobody has taken its space on %1.</source>
        <translation>Am Ende der Aufzeichnung hat niemand seinen Platz auf %1 genommen.</translation>
    </message>
    <message>
        <source>Nobody took its space on %1 within %2.</source>
        <translation>Niemand nahm binnen %2 seinen Platz auf %1.</translation>
    </message>
    <message>
        <source>Its space on %1 went back to the same application %2 later, as %3.</source>
        <translation>Sein Platz auf %1 ging %2 später an dieselbe Anwendung zurück, als %3.</translation>
    </message>
    <message>
        <source>Its space on %1 went to %2 in %3, %4 later.</source>
        <translation>Sein Platz auf %1 ging %4 später an %2 in %3.</translation>
    </message>
    <message>
        <source>It was killed in round %1, %2 after its warning.</source>
        <translation>Er wurde in Runde %1 abgebrochen, %2 nach seiner Warnung.</translation>
    </message>
    <message>
        <source>Its warning of %1 is the last that is recorded of it.</source>
        <translation>Seine Warnung von %1 ist das Letzte, was von ihm aufgezeichnet ist.</translation>
    </message>
    <message>
        <source>It was spared: no round chose it once the wait was over, and the warning lapsed after %1.</source>
        <translation>Er wurde verschont: Nach der Wartezeit wählte ihn keine Runde, und die Warnung verfiel nach %1.</translation>
    </message>
    <message>
        <source>It was not killed: its master gave it back %1 after the warning.</source>
        <translation>Er wurde nicht abgebrochen: Sein Master gab ihn %1 nach der Warnung zurück.</translation>
    </message>
    <message>
        <source>It was not killed: it ended %1 after the warning.</source>
        <translation>Er wurde nicht abgebrochen: Er endete %1 nach der Warnung.</translation>
    </message>
    <message numerus="yes">
        <source>In the %Ln row(s) that Hadoop logged, no queue is asked to give anything up.</source>
        <translation>
            <numerusform>In der %Ln Zeile, die Hadoop protokolliert hat, muss keine Queue etwas abgeben.</numerusform>
            <numerusform>In den %Ln Zeilen, die Hadoop protokolliert hat, muss keine Queue etwas abgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop logged that %1 holds %2 against an ideal share of %3, with %4 to take and %5 asked for.</source>
        <translation>Laut Hadoops Log hält %1 %2 bei einem Idealanteil von %3; zu nehmen sind %4, verlangt werden %5.</translation>
    </message>
    <message numerus="yes">
        <source>Of the space of %Ln killed container(s), that of %1 went to other applications, and that of %2 back to the victim.</source>
        <translation>
            <numerusform>Vom Platz von %Ln abgebrochenem Container ging der von %1 an andere Anwendungen und der von %2 zurück an das Opfer.</numerusform>
            <numerusform>Vom Platz von %Ln abgebrochenen Containern ging der von %1 an andere Anwendungen und der von %2 zurück an das Opfer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of its %Ln warning(s), the recording shows %1 ending in a kill, %2 without one, and %3 still open.</source>
        <translation>
            <numerusform>Von %Ln Warnung zeigt die Aufzeichnung %1 mit Abbruch, %2 ohne und %3 noch offen.</numerusform>
            <numerusform>Von %Ln Warnungen zeigt die Aufzeichnung %1 mit Abbruch, %2 ohne und %3 noch offen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The recording cannot be used: %1.</source>
        <translation>Die Aufzeichnung ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>This is not the name of an ordinary file.</source>
        <translation>Das ist nicht der Name einer gewöhnlichen Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>This is not a recording.</source>
        <translation>Das ist keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>This is another program&apos;s SQLite database, not a recording.</source>
        <translation>Das ist die SQLite-Datenbank eines anderen Programms, keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this recording, in format %1. This one reads up to format %2.</source>
        <translation>Ein neueres yarnscope hat diese Aufzeichnung im Format %1 geschrieben. Dieses liest bis Format %2.</translation>
    </message>
    <message>
        <source>The recording is damaged or cut short.</source>
        <translation>Die Aufzeichnung ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This file is already in use as an input or another output, and would be lost.</source>
        <translation>Diese Datei dient schon als Eingabe oder als andere Ausgabe und ginge verloren.</translation>
    </message>
    <message>
        <source>Too much happens at one moment for a recording to hold.</source>
        <translation>Zu einem Zeitpunkt geschieht mehr, als eine Aufzeichnung fassen kann.</translation>
    </message>
    <message>
        <source>The file cannot be written: the disk is full.</source>
        <translation>Die Datei kann nicht geschrieben werden: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>This file exists and is not a recording, so it is not replaced. Choose another name.</source>
        <translation>Diese Datei existiert und ist keine Aufzeichnung, daher wird sie nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The recording is damaged: its table “%1” is missing or was changed.</source>
        <translation>Die Aufzeichnung ist beschädigt: Ihre Tabelle „%1“ fehlt oder wurde verändert.</translation>
    </message>
    <message>
        <source>There is not enough memory for this recording.</source>
        <translation>Für diese Aufzeichnung reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Another yarnscope is writing this file. Stop that first, or choose another name.</source>
        <translation>Ein anderes yarnscope schreibt diese Datei. Beenden Sie es zuerst, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The file cannot be written: it has reached a size limit or a quota, or the disk is failing.</source>
        <translation>Die Datei kann nicht geschrieben werden: Sie hat ein Größenlimit oder eine Quota erreicht, oder der Datenträger ist defekt.</translation>
    </message>
    <message>
        <source>This file is a recording or another database, so it is not replaced. Choose another name.</source>
        <translation>Diese Datei ist eine Aufzeichnung oder eine andere Datenbank und wird daher nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The queue does not exist.</source>
        <translation>Die Queue existiert nicht.</translation>
    </message>
    <message>
        <source>The queue is a parent, and only leaves take applications.</source>
        <translation>Die Queue ist eine Eltern-Queue, und nur Blätter nehmen Anwendungen an.</translation>
    </message>
    <message>
        <source>The queue is stopped.</source>
        <translation>Die Queue ist gestoppt.</translation>
    </message>
    <message>
        <source>The cluster already holds as many applications as it may.</source>
        <translation>Der Cluster hat schon so viele Anwendungen, wie er darf.</translation>
    </message>
    <message>
        <source>The queue already holds as many applications as it may.</source>
        <translation>Die Queue hat schon so viele Anwendungen, wie sie darf.</translation>
    </message>
    <message>
        <source>The user already has as many applications in the queue as one may.</source>
        <translation>Der Benutzer hat in der Queue schon so viele Anwendungen, wie erlaubt sind.</translation>
    </message>
    <message>
        <source>The container is larger than the maximum allocation.</source>
        <translation>Der Container ist größer als die maximale Zuteilung.</translation>
    </message>
    <message>
        <source>The queue may not use that partition.</source>
        <translation>Die Queue darf diese Partition nicht nutzen.</translation>
    </message>
    <message>
        <source>The user may not submit to the queue.</source>
        <translation>Der Benutzer darf in der Queue nichts einreichen.</translation>
    </message>
    <message>
        <source>The ResourceManager refused it.</source>
        <translation>Der ResourceManager hat sie abgelehnt.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A scheduler script, plain or compressed.</source>
        <translation>Ein Scheduler-Skript, auch komprimiert.</translation>
    </message>
    <message>
        <source>Print only how many events of each kind there were.</source>
        <translation>Nur ausgeben, wie viele Ereignisse jeder Art es gab.</translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>The JSON ends before its brackets close: the reply was cut short.</source>
        <translation>Das JSON endet, bevor sich seine Klammern schließen: Die Antwort wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>Text follows the end of the JSON.</source>
        <translation>Nach dem Ende des JSON folgt Text.</translation>
    </message>
    <message>
        <source>The reply is not valid UTF-8.</source>
        <translation>Die Antwort ist kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break or another control character.</source>
        <translation>Das ist kein gültiges JSON: Ein String enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a comma, colon, quote or bracket is missing or out of place.</source>
        <translation>Das ist kein gültiges JSON: Ein Komma, Doppelpunkt, Anführungszeichen oder eine Klammer fehlt oder steht falsch.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a value is missing.</source>
        <translation>Das ist kein gültiges JSON: Ein Wert fehlt.</translation>
    </message>
    <message>
        <source>The reply is larger than %1 MiB.</source>
        <translation>Die Antwort ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The reply is nested more than %1 deep.</source>
        <translation>Die Antwort ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” must be a number, not “%2”.</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, not “%2”.</source>
        <translation>„%1“ muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” must be a time in milliseconds since 1970, not “%2”.</source>
        <translation>„%1“ muss eine Zeit in Millisekunden seit 1970 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A queue has no “queueName”.</source>
        <translation>Eine Queue hat kein „queueName“.</translation>
    </message>
    <message>
        <source>A queue&apos;s path is longer than %1 characters.</source>
        <translation>Der Pfad einer Queue ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s reply lists no queues.</source>
        <translation>Die Antwort des Schedulers nennt keine Queues.</translation>
    </message>
    <message>
        <source>The XML declares a document type, which no reply of YARN does.</source>
        <translation>Das XML deklariert einen Dokumenttyp, was keine Antwort von YARN tut.</translation>
    </message>
    <message>
        <source>The XML ends before its elements close: the reply was cut short.</source>
        <translation>Das XML endet, bevor sich seine Elemente schließen: Die Antwort wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>These are the JMX beans of a %1, not of a ResourceManager.</source>
        <translation>Das sind die JMX-Beans von %1, nicht die eines ResourceManagers.</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>Die Antwort ist leer.</translation>
    </message>
    <message>
        <source>This is a standby ResourceManager&apos;s redirection, with no data. Ask the active one.</source>
        <translation>Das ist die Umleitung eines Standby-ResourceManagers, ohne Daten. Fragen Sie den aktiven.</translation>
    </message>
    <message>
        <source>This answer has no data: neither ResourceManager was active.</source>
        <translation>Diese Antwort hat keine Daten: Keiner der ResourceManager war aktiv.</translation>
    </message>
    <message>
        <source>This is a web page, not a reply in JSON or XML.</source>
        <translation>Das ist eine Webseite, keine Antwort in JSON oder XML.</translation>
    </message>
    <message>
        <source>This is a fragment from the middle of a reply. Save the whole reply.</source>
        <translation>Das ist ein Bruchstück aus der Mitte einer Antwort. Speichern Sie die ganze Antwort.</translation>
    </message>
    <message>
        <source>This is plain text, not a reply in JSON or XML.</source>
        <translation>Das ist einfacher Text, keine Antwort in JSON oder XML.</translation>
    </message>
    <message>
        <source>This is the server&apos;s error message, with no data: %1</source>
        <translation>Das ist die Fehlermeldung des Servers, ohne Daten: %1</translation>
    </message>
    <message>
        <source>This is not a reply of a ResourceManager or a Timeline server.</source>
        <translation>Das ist keine Antwort eines ResourceManagers oder Timeline-Servers.</translation>
    </message>
    <message>
        <source>This application has no id, so nothing can be said about it.</source>
        <translation>Diese Anwendung hat keine ID, daher lässt sich nichts über sie sagen.</translation>
    </message>
    <message>
        <source>This reply is from a standby ResourceManager, which knows nothing of the cluster.</source>
        <translation>Diese Antwort stammt von einem Standby-ResourceManager, der nichts über den Cluster weiß.</translation>
    </message>
    <message>
        <source>This is a summary of flows. It has no applications or containers; ask the Timeline server for the “apps” of a flow run, and for their YARN_CONTAINER entities.</source>
        <translation>Das ist eine Übersicht über Flows. Sie hat keine Anwendungen oder Container; fragen Sie den Timeline-Server nach den „apps“ eines Flow-Laufs und nach deren YARN_CONTAINER-Entitäten.</translation>
    </message>
    <message>
        <source>This list has exactly 100 entities, which is the Timeline server&apos;s default limit. Ask with a higher “limit” for the rest.</source>
        <translation>Diese Liste hat genau 100 Entitäten, das Standardlimit des Timeline-Servers. Fragen Sie den Rest mit einem höheren „limit“ ab.</translation>
    </message>
    <message>
        <source>The applications and what they ask for are in /ws/v1/cluster/apps.</source>
        <translation>Die Anwendungen und ihre Anforderungen stehen in /ws/v1/cluster/apps.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data.</source>
        <translation>Der Server antwortete mit Status %1 und ohne Daten.</translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data: %2</source>
        <translation>Der Server antwortete mit Status %1 und ohne Daten: %2</translation>
    </message>
    <message>
        <source>This table only dates replies. Give them with it.</source>
        <translation>Diese Tabelle datiert nur Antworten. Geben Sie diese mit an.</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>The queues below %1 add up to less than 100%. The rest is kept in an idle queue, %2.</source>
        <translation>Die Queues unter %1 ergeben zusammen weniger als 100 %. Der Rest liegt in einer untätigen Queue, %2.</translation>
    </message>
    <message>
        <source>These Timeline entities are an application&apos;s own (%1), not YARN&apos;s. Ask for YARN_CONTAINER, YARN_APPLICATION_ATTEMPT and YARN_APPLICATION.</source>
        <translation>Diese Timeline-Entitäten gehören einer Anwendung (%1), nicht YARN. Fragen Sie nach YARN_CONTAINER, YARN_APPLICATION_ATTEMPT und YARN_APPLICATION.</translation>
    </message>
    <message>
        <source>The reply has more than %L1 values.</source>
        <translation>Die Antwort hat mehr als %L1 Werte.</translation>
    </message>
    <message>
        <source>ACLs hide the figures, requests and containers of %L1 of the %L2 live applications. Ask as a user in yarn.admin.acl.</source>
        <translation>ACLs verbergen Kennzahlen, Anforderungen und Container von %L1 der %L2 aktiven Anwendungen. Fragen Sie als Benutzer aus yarn.admin.acl an.</translation>
    </message>
    <message>
        <source>Entries that have no id of YARN&apos;s, and were skipped: %L1.</source>
        <translation>Einträge ohne YARN-ID, die übersprungen wurden: %L1.</translation>
    </message>
    <message>
        <source>Containers since the ResourceManager became active: %L1 node-local, %L2 rack-local and %L3 off-switch.</source>
        <translation>Container, seit der ResourceManager aktiv wurde: %L1 knotenlokal, %L2 racklokal und %L3 off-switch.</translation>
    </message>
    <message>
        <source>Replies of a ResourceManager or a Timeline server: %L1.</source>
        <translation>Antworten eines ResourceManagers oder Timeline-Servers: %L1.</translation>
    </message>
    <message>
        <source>Replies that do not say when they were served, and are dated by the latest time that they mention: %L1.</source>
        <translation>Antworten, die nicht sagen, wann sie geliefert wurden, und nach der spätesten darin genannten Zeit datiert sind: %L1.</translation>
    </message>
    <message>
        <source>Replies that hold no time, and are dated by when their files were written: %L1. “curl -i” saves the server&apos;s clock too.</source>
        <translation>Antworten ohne Zeitangabe, datiert nach dem Schreiben ihrer Dateien: %L1. „curl -i“ speichert auch die Uhrzeit des Servers.</translation>
    </message>
</context>
<context>
    <name>Rewind</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>This version decides otherwise than the one that recorded the run. The answer is for its own decisions.</source>
        <translation>Diese Version entscheidet anders als die, die den Lauf aufgezeichnet hat. Die Antwort gilt für ihre eigenen Entscheidungen.</translation>
    </message>
    <message>
        <source>No preemption round runs at %1 ms.</source>
        <translation>Bei %1 ms läuft keine Preemption-Runde.</translation>
    </message>
    <message>
        <source>The simulation is still being run again up to this moment. The exact answer follows by itself.</source>
        <translation>Die Simulation wird noch bis zu diesem Zeitpunkt nachgerechnet. Die exakte Antwort folgt von selbst.</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>There is no round “%1”. The recording has none; “next” plans one at its end.</source>
        <translation>Es gibt keine Runde „%1“. Die Aufzeichnung hat keine; „next“ plant eine an ihrem Ende.</translation>
    </message>
    <message>
        <source>There is no round “%1”. The recording has rounds %2 to %3.</source>
        <translation>Es gibt keine Runde „%1“. Die Aufzeichnung hat die Runden %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>RoundReason</name>
    <message>
        <source>Taken</source>
        <translation>Genommen</translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation>Preemption ist aus</translation>
    </message>
    <message>
        <source>Only observing</source>
        <translation>Nur Beobachtung</translation>
    </message>
    <message>
        <source>Nobody asks</source>
        <translation>Niemand fordert an</translation>
    </message>
    <message>
        <source>Room is free</source>
        <translation>Platz ist frei</translation>
    </message>
    <message>
        <source>Held by the master limit</source>
        <translation>Vom Master-Limit gehalten</translation>
    </message>
    <message>
        <source>Held by max-parallel-apps</source>
        <translation>Von max-parallel-apps gehalten</translation>
    </message>
    <message>
        <source>Trimmed by the user limit</source>
        <translation>Vom Benutzerlimit gekürzt</translation>
    </message>
    <message>
        <source>Already reserved</source>
        <translation>Schon reserviert</translation>
    </message>
    <message>
        <source>Booked to another partition</source>
        <translation>Auf andere Partition gebucht</translation>
    </message>
    <message>
        <source>The asker has its guarantee</source>
        <translation>Anforderer hat seine Garantie</translation>
    </message>
    <message>
        <source>The asker is at its maximum</source>
        <translation>Anforderer ist am Maximum</translation>
    </message>
    <message>
        <source>Too little to share</source>
        <translation>Zu wenig zu verteilen</translation>
    </message>
    <message>
        <source>The queue is protected</source>
        <translation>Die Queue ist geschützt</translation>
    </message>
    <message>
        <source>Within its guarantee</source>
        <translation>Innerhalb der Garantie</translation>
    </message>
    <message>
        <source>Within its ideal share</source>
        <translation>Innerhalb des Idealanteils</translation>
    </message>
    <message>
        <source>Enough is killable</source>
        <translation>Genug ist abbrechbar</translation>
    </message>
    <message>
        <source>In the dead zone</source>
        <translation>In der Totzone</translation>
    </message>
    <message>
        <source>Rounded to nothing</source>
        <translation>Auf null gerundet</translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation>Das Ziel ist erreicht</translation>
    </message>
    <message>
        <source>Over the budget left</source>
        <translation>Über dem Restbudget</translation>
    </message>
    <message>
        <source>Larger than a round&apos;s budget</source>
        <translation>Größer als das Rundenbudget</translation>
    </message>
    <message>
        <source>No target on its partition</source>
        <translation>Kein Ziel in seiner Partition</translation>
    </message>
    <message>
        <source>One type is not over</source>
        <translation>Ein Typ liegt nicht darüber</translation>
    </message>
    <message>
        <source>Frees no wanted type</source>
        <translation>Gibt keinen gesuchten Typ frei</translation>
    </message>
    <message>
        <source>Already chosen</source>
        <translation>Schon gewählt</translation>
    </message>
    <message>
        <source>Already killable</source>
        <translation>Schon abbrechbar</translation>
    </message>
    <message>
        <source>A master</source>
        <translation>Ein Master</translation>
    </message>
    <message>
        <source>A master, set aside</source>
        <translation>Ein Master, zurückgestellt</translation>
    </message>
    <message>
        <source>A master within the kept share</source>
        <translation>Ein Master im geschützten Anteil</translation>
    </message>
    <message>
        <source>Warned, still waiting</source>
        <translation>Gewarnt, wartet noch</translation>
    </message>
    <message>
        <source>The warning has lapsed</source>
        <translation>Die Warnung ist verfallen</translation>
    </message>
    <message>
        <source>The reservation is too young</source>
        <translation>Die Reservierung ist zu jung</translation>
    </message>
    <message>
        <source>The reserving queue has its guarantee</source>
        <translation>Reservierende Queue hat ihre Garantie</translation>
    </message>
    <message>
        <source>Not outranked</source>
        <translation>Nicht nachrangig</translation>
    </message>
    <message>
        <source>Over its queue&apos;s quota</source>
        <translation>Über der Quote seiner Queue</translation>
    </message>
    <message>
        <source>The reservation fits already</source>
        <translation>Die Reservierung passt schon</translation>
    </message>
    <message>
        <source>The node cannot be cleared</source>
        <translation>Knoten lässt sich nicht räumen</translation>
    </message>
    <message>
        <source>Off inside queues</source>
        <translation>Innerhalb von Queues aus</translation>
    </message>
    <message>
        <source>The queue does not count as wanting</source>
        <translation>Queue gilt nicht als bedürftig</translation>
    </message>
    <message>
        <source>The queue is too empty</source>
        <translation>Die Queue ist zu leer</translation>
    </message>
    <message>
        <source>Only one application</source>
        <translation>Nur eine Anwendung</translation>
    </message>
    <message>
        <source>The application is within its ideal</source>
        <translation>Anwendung innerhalb ihres Ideals</translation>
    </message>
    <message>
        <source>The queue&apos;s cap is used up</source>
        <translation>Deckel der Queue ist erreicht</translation>
    </message>
    <message>
        <source>Same user, no lower priority</source>
        <translation>Gleicher Benutzer, Priorität nicht niedriger</translation>
    </message>
    <message>
        <source>The user is not over the limit</source>
        <translation>Benutzer nicht über dem Limit</translation>
    </message>
    <message>
        <source>The user would fall to the limit</source>
        <translation>Benutzer fiele aufs Limit</translation>
    </message>
</context>
<context>
    <name>RoundReport</name>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1, um %2: %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2 (%3)</translation>
    </message>
    <message>
        <source>   - %1: %2</source>
        <translation>   - %1: %2</translation>
    </message>
    <message>
        <source>A * marks a cell that the step has changed.</source>
        <translation>Ein * markiert eine Zelle, die der Schritt geändert hat.</translation>
    </message>
    <message>
        <source>· %1 = %2 (%3)</source>
        <translation>· %1 = %2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), first %1: %2</source>
        <translation>
            <numerusform>%Ln Runde, zuerst %1: %2</numerusform>
            <numerusform>%Ln Runden, zuerst %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is taken</source>
        <translation>Nichts wird genommen</translation>
    </message>
</context>
<context>
    <name>RoundStepper</name>
    <message>
        <source>The round has no step “%1”. It has: %2.</source>
        <translation>Die Runde hat keinen Schritt „%1“. Sie hat: %2.</translation>
    </message>
</context>
<context>
    <name>RoundStory</name>
    <message>
        <source>%1 takes effect only at a restart, so it cannot change this round. A what-if can try it.</source>
        <translation>%1 wirkt erst nach einem Neustart und kann diese Runde daher nicht ändern. Mit „Was wäre, wenn“ lässt es sich erproben.</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>The coming round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>Runden %1–%2</translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation>%1 gewarnt, %2 abgebrochen</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 gewarnt</translation>
    </message>
    <message>
        <source>Would take something</source>
        <translation>Würde etwas nehmen</translation>
    </message>
    <message>
        <source>Marks, cancels or moves</source>
        <translation>Markiert, hebt auf oder verschiebt</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln other reason(s)</source>
        <translation>
            <numerusform>%1 und %Ln weiterer Grund</numerusform>
            <numerusform>%1 und %Ln weitere Gründe</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what a round would do at %1, planned on a copy of the cluster.</source>
        <translation>Das würde eine Runde um %1 tun, geplant an einer Kopie des Clusters.</translation>
    </message>
    <message>
        <source>The steps are reconstructed: our engine runs on what was observed.</source>
        <translation>Die Schritte sind rekonstruiert: Unsere Engine rechnet mit dem Beobachteten.</translation>
    </message>
    <message numerus="yes">
        <source>The steps are reconstructed: our engine chooses %1 of the %Ln container(s) that Hadoop warned or killed here.</source>
        <translation>
            <numerusform>Die Schritte sind rekonstruiert: Unsere Engine wählt %1 von %Ln Container, den Hadoop hier gewarnt oder abgebrochen hat.</numerusform>
            <numerusform>Die Schritte sind rekonstruiert: Unsere Engine wählt %1 von %Ln Containern, die Hadoop hier gewarnt oder abgebrochen hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop did not log this round; it is known only from its warnings or kills.</source>
        <translation>Hadoop hat diese Runde nicht protokolliert; sie ist nur durch ihre Warnungen oder Abbrüche bekannt.</translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings: %1</source>
        <translation>Hadoop würde diese Einstellungen ablehnen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The round now chooses %Ln container(s), where it chose %1.</source>
        <translation>
            <numerusform>Die Runde wählt jetzt %Ln Container statt %1.</numerusform>
            <numerusform>Die Runde wählt jetzt %Ln Container statt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No decision of this round differs. The first that does is in round %1.</source>
        <translation>Keine Entscheidung dieser Runde weicht ab. Die erste Abweichung ist in Runde %1.</translation>
    </message>
    <message>
        <source>No decision of this round differs.</source>
        <translation>Keine Entscheidung dieser Runde weicht ab.</translation>
    </message>
    <message numerus="yes">
        <source>No decision differs in this round or in the next %Ln round(s).</source>
        <translation>
            <numerusform>Keine Entscheidung weicht in dieser Runde oder in der %Ln folgenden ab.</numerusform>
            <numerusform>Keine Entscheidung weicht in dieser Runde oder in den %Ln folgenden ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation>Eine Runde hat Opfer</translation>
    </message>
    <message>
        <source>%1 loses a container</source>
        <translation>%1 verliert einen Container</translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation>Ein Master wird gewählt</translation>
    </message>
    <message>
        <source>%1 starved for %2</source>
        <translation>%1 seit %2 unterversorgt</translation>
    </message>
    <message>
        <source>The time is %1</source>
        <translation>Es ist %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>inherited from %1, %2</source>
        <translation>geerbt von %1, %2</translation>
    </message>
    <message>
        <source>set for all queues, %1</source>
        <translation>für alle Queues gesetzt, %1</translation>
    </message>
    <message>
        <source>left alone</source>
        <translation>unbehelligt</translation>
    </message>
    <message>
        <source>The first difference: no round runs at all.</source>
        <translation>Der erste Unterschied: Es läuft gar keine Runde.</translation>
    </message>
    <message>
        <source>The first difference: a round runs at all.</source>
        <translation>Der erste Unterschied: Es läuft überhaupt eine Runde.</translation>
    </message>
    <message>
        <source>The first difference: the demand of %1 is %2 instead of %3.</source>
        <translation>Der erste Unterschied: Der Bedarf von %1 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>The first difference: the guarantee of %1 is %2 instead of %3.</source>
        <translation>Der erste Unterschied: Die Garantie von %1 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>The first difference: in %1, %2 is untouchable instead of %3.</source>
        <translation>Der erste Unterschied: In %1 sind %2 unantastbar statt %3.</translation>
    </message>
    <message>
        <source>The first difference: the ideal share of %1 is %2 instead of %3.</source>
        <translation>Der erste Unterschied: Der Idealanteil von %1 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>The first difference: %1 is asked for %2 instead of %3.</source>
        <translation>Der erste Unterschied: Von %1 werden %2 verlangt statt %3.</translation>
    </message>
    <message>
        <source>The first difference: %1 is now chosen.</source>
        <translation>Der erste Unterschied: %1 wird jetzt gewählt.</translation>
    </message>
    <message>
        <source>The first difference: %1 is no longer chosen.</source>
        <translation>Der erste Unterschied: %1 wird nicht mehr gewählt.</translation>
    </message>
    <message>
        <source>The first difference: %1 is %2 instead of %3.</source>
        <translation>Der erste Unterschied: %1 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>Amounts are missing</source>
        <translation>Mengen fehlen</translation>
    </message>
    <message>
        <source>No warning or kill recorded</source>
        <translation>Keine Warnung, kein Abbruch aufgezeichnet</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>container %1 of %2</source>
        <translation>Container %1 von %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a queue in a partition</comment>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vCore</numerusform>
            <numerusform>%Ln vCores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the default partition</source>
        <translation>Standardpartition</translation>
    </message>
    <message>
        <source>By queue priority</source>
        <translation>Nach Queue-Priorität</translation>
    </message>
    <message>
        <source>For reservations</source>
        <translation>Für Reservierungen</translation>
    </message>
    <message>
        <source>Between queues</source>
        <translation>Zwischen Queues</translation>
    </message>
    <message>
        <source>To balance queues</source>
        <translation>Zum Ausgleich der Queues</translation>
    </message>
    <message>
        <source>Inside queues</source>
        <translation>Innerhalb von Queues</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation>Eine Aufzeichnung oder die Adresse eines ResourceManagers.</translation>
    </message>
    <message>
        <source>Print this round step by step. “next” is the one that would come at the end.</source>
        <translation>Diese Runde Schritt für Schritt ausgeben. „next“ ist die, die am Ende käme.</translation>
    </message>
    <message>
        <source>Plan that round again with this property, and say what differs.</source>
        <translation>Diese Runde mit dieser Property neu planen und sagen, was abweicht.</translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation>Die Antwort als JSON ausgeben.</translation>
    </message>
    <message>
        <source>--set needs --round.</source>
        <translation>--set braucht --round.</translation>
    </message>
    <message>
        <source>List each round, also those that take nothing.</source>
        <translation>Jede Runde auflisten, auch die, die nichts nehmen.</translation>
    </message>
    <message>
        <source>Give --all or --round, not both.</source>
        <translation>Geben Sie --all oder --round an, nicht beides.</translation>
    </message>
</context>
<context>
    <name>RuleOptions</name>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation>Hadoop 3.3.6, 3.4.1 (Standard) oder 3.5.0 folgen.</translation>
    </message>
    <message>
        <source>Break ties by name (ascending, the default) or as Hadoop&apos;s hash tables do (native).</source>
        <translation>Gleichstände nach Namen auflösen (ascending, Standard) oder wie Hadoops Hashtabellen (native).</translation>
    </message>
    <message>
        <source>--hadoop needs a version such as 3.4.1, not &quot;%1&quot;.</source>
        <translation>--hadoop braucht eine Version wie 3.4.1, nicht „%1“.</translation>
    </message>
    <message>
        <source>--order must be ascending or native, not &quot;%1&quot;.</source>
        <translation>--order muss ascending oder native sein, nicht „%1“.</translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>The scheduler&apos;s monitor is off, so no round runs and nothing is ever preempted.</source>
        <translation>Der Monitor des Schedulers ist aus, daher läuft keine Runde, und nie wird etwas verdrängt.</translation>
    </message>
    <message>
        <source>The policy only observes: it chooses containers, but never warns or kills them.</source>
        <translation>Die Policy beobachtet nur: Sie wählt Container, warnt sie aber nie und bricht sie nie ab.</translation>
    </message>
    <message>
        <source>No application asks for anything, so nothing needs to be freed.</source>
        <translation>Keine Anwendung fordert etwas an, daher muss nichts freigemacht werden.</translation>
    </message>
    <message>
        <source>%1 is due %2 more, and the %3 that is free goes to it without preemption.</source>
        <translation>%1 stehen weitere %2 zu, und die freien %3 gehen ohne Preemption dorthin.</translation>
    </message>
    <message>
        <source>%1 asks for %2, but what it has reserved counts as served, which leaves a demand of %3.</source>
        <translation>%1 fordert %2 an, aber Reserviertes gilt als bedient, womit ein Bedarf von %3 bleibt.</translation>
    </message>
    <message>
        <source>%1 asks for %2 on %3, but the %4 that it uses is booked to %5, and a round treats the two apart.</source>
        <translation>%1 fordert %2 in %3 an, aber die belegten %4 sind auf %5 gebucht, und eine Runde behandelt beides getrennt.</translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its guarantee of %4, and nothing is taken to lift it further.</source>
        <translation>%1 fordert weitere %2 an, aber der Idealanteil von %3 hat die Garantie von %4 erreicht, und darüber hinaus wird nichts genommen.</translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its maximum of %4.</source>
        <translation>%1 fordert weitere %2 an, aber der Idealanteil von %3 hat das Maximum von %4 erreicht.</translation>
    </message>
    <message>
        <source>%1 is due only %2, less than its guarantee, because %3 has just %4 to share and %5 is untouchable in protected queues.</source>
        <translation>%1 stehen nur %2 zu, weniger als die Garantie, weil %3 nur %4 zu verteilen hat und %5 in geschützten Queues unantastbar sind.</translation>
    </message>
    <message>
        <source>%1 holds %2 over its guarantee of %3, but its preemption is disabled.</source>
        <translation>%1 hält %2 über der Garantie von %3, aber Preemption ist dort abgeschaltet.</translation>
    </message>
    <message>
        <source>%1 holds %2, within its guarantee of %3.</source>
        <translation>%1 hält %2, innerhalb der Garantie von %3.</translation>
    </message>
    <message>
        <source>%1 holds %2, within the %3 that it may keep.</source>
        <translation>%1 hält %2, innerhalb der %3, die die Queue behalten darf.</translation>
    </message>
    <message>
        <source>%1 holds %2 and may keep %3, but %4 of it is already killable.</source>
        <translation>%1 hält %2 und darf %3 behalten, aber %4 davon sind schon abbrechbar.</translation>
    </message>
    <message>
        <source>%1 holds %2, over its guarantee of %3 but inside the dead zone, which ends at %4.</source>
        <translation>%1 hält %2, über der Garantie von %3, aber innerhalb der Totzone, die bei %4 endet.</translation>
    </message>
    <message>
        <source>%1 holds %2 too much, but scaled by %3 to %4 and then paced by %5, that rounds to nothing.</source>
        <translation>%1 hält %2 zu viel, aber mit %3 auf %4 skaliert und dann mit %5 gebremst, rundet sich das auf null.</translation>
    </message>
    <message>
        <source>The target of %1 for %2 is met, so %3 and all after it are spared.</source>
        <translation>Das Ziel von %1 für %2 ist erreicht, daher werden %3 und alle danach verschont.</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 left of this round&apos;s budget.</source>
        <translation>Mit %1 ist %2 größer als die %3, die vom Budget dieser Runde bleiben.</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than a round&apos;s whole budget of %3, so it can never be taken.</source>
        <translation>Mit %1 ist %2 größer als das ganze Budget einer Runde von %3 und kann daher nie genommen werden.</translation>
    </message>
    <message>
        <source>Nothing is asked of %1 on %2, where %3 runs.</source>
        <translation>Von %1 wird in %2, wo %3 läuft, nichts verlangt.</translation>
    </message>
    <message>
        <source>The target of %1 is not above 0 in every resource type, so conservative-drf spares %2.</source>
        <translation>Das Ziel von %1 liegt nicht in jedem Ressourcentyp über 0, daher verschont conservative-drf %2.</translation>
    </message>
    <message>
        <source>The open target is %1, and %2 with its %3 would free none of that.</source>
        <translation>Das offene Ziel ist %1, und %2 gäbe mit seinen %3 nichts davon frei.</translation>
    </message>
    <message>
        <source>The selector “%1” has already chosen %2 in this round.</source>
        <translation>Der Selektor „%1“ hat %2 in dieser Runde schon gewählt.</translation>
    </message>
    <message>
        <source>An earlier round made %1 killable, so it is not chosen again.</source>
        <translation>Eine frühere Runde hat %1 abbrechbar gemacht, daher wird er nicht erneut gewählt.</translation>
    </message>
    <message>
        <source>This selector never takes a master, so it passes over %1.</source>
        <translation>Dieser Selektor nimmt nie einen Master und übergeht daher %1.</translation>
    </message>
    <message>
        <source>As a master, %1 is set aside until all other containers of %2 have been tried.</source>
        <translation>Als Master wird %1 zurückgestellt, bis alle anderen Container von %2 geprüft sind.</translation>
    </message>
    <message>
        <source>The masters left in %1 hold %2, within the %3 kept for them, so %4 is spared.</source>
        <translation>Die in %1 verbliebenen Master halten %2, innerhalb der für sie geschützten %3, daher wird %4 verschont.</translation>
    </message>
    <message>
        <source>The round chooses %1, which was warned %2 ago and may be killed only after %3.</source>
        <translation>Die Runde wählt %1, der vor %2 gewarnt wurde und erst nach %3 abgebrochen werden darf.</translation>
    </message>
    <message>
        <source>The warning that %1 got %2 ago is forgotten, because a warning is kept for only %3.</source>
        <translation>Die Warnung, die %1 vor %2 bekam, wird vergessen, weil eine Warnung nur %3 lang gilt.</translation>
    </message>
    <message>
        <source>The reservation of %1 on %2 is %3 old, and room is made for it only after %4.</source>
        <translation>Die Reservierung von %1 auf %2 ist %3 alt, und erst nach %4 wird für sie Platz geschaffen.</translation>
    </message>
    <message>
        <source>%1 has reserved %2, but with %3 it already has its guarantee of %4.</source>
        <translation>%1 hat %2 reserviert, hat mit %3 aber schon die Garantie von %4.</translation>
    </message>
    <message>
        <source>%1 has reserved %2, but its priority is above that of no other queue.</source>
        <translation>%1 hat %2 reserviert, steht in der Priorität aber über keiner anderen Queue.</translation>
    </message>
    <message>
        <source>%1 with priority %2 does not outrank %3 with priority %4, so %5 stays.</source>
        <translation>%1 mit Priorität %2 hat keinen Vorrang vor %3 mit Priorität %4, daher bleibt %5.</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 that may still be taken from %4.</source>
        <translation>Mit %1 ist %2 größer als die %3, die %4 noch genommen werden dürfen.</translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 fits once what is free, killable or chosen there is counted.</source>
        <translation>Die Reservierung von %1 für %2 auf %3 passt, wenn man mitzählt, was dort frei, abbrechbar oder gewählt ist.</translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 would still lack %4 with all that may be taken there, so nothing is.</source>
        <translation>Der Reservierung von %1 für %2 auf %3 fehlten selbst mit allem, was dort genommen werden darf, noch %4, daher wird nichts genommen.</translation>
    </message>
    <message>
        <source>Preemption inside queues is off, so the applications of %1 take nothing from each other.</source>
        <translation>Preemption innerhalb von Queues ist aus, daher nehmen die Anwendungen von %1 einander nichts weg.</translation>
    </message>
    <message>
        <source>Preemption inside %1 is disabled for that queue.</source>
        <translation>Preemption innerhalb von %1 ist für diese Queue abgeschaltet.</translation>
    </message>
    <message>
        <source>With an ideal share of %1 against %2 used and pending, %3 does not count as wanting, so its applications are not compared.</source>
        <translation>Bei einem Idealanteil von %1 gegenüber %2 belegt und ausstehend gilt %3 nicht als bedürftig, daher werden ihre Anwendungen nicht verglichen.</translation>
    </message>
    <message>
        <source>%1 uses %2 of its guarantee, and its applications are compared only from %3.</source>
        <translation>%1 nutzt %2 der Garantie, und die Anwendungen werden erst ab %3 verglichen.</translation>
    </message>
    <message>
        <source>%1 has a single application, so there is nobody inside it to take from.</source>
        <translation>%1 hat nur eine Anwendung, daher gibt es darin niemanden, dem etwas zu nehmen wäre.</translation>
    </message>
    <message>
        <source>%1 holds %2 beside its master, within its ideal of %3 and a margin of %4.</source>
        <translation>%1 hält neben dem Master %2, innerhalb des Ideals von %3 und einer Toleranz von %4.</translation>
    </message>
    <message>
        <source>%1 could spare %2, but the cap of %3 for one round inside %4 is used up.</source>
        <translation>%1 könnte %2 entbehren, aber der Deckel von %3 für eine Runde innerhalb von %4 ist erreicht.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, as does the application that asks, and its priority of %3 is not below that one&apos;s %4.</source>
        <translation>%1 gehört %2, wie auch die anfordernde Anwendung, und die Priorität %3 liegt nicht unter deren %4.</translation>
    </message>
    <message>
        <source>%1 holds %2, not over the user limit of %3, so %4 gives nothing to other users.</source>
        <translation>%1 hält %2, nicht über dem Benutzerlimit von %3, daher gibt %4 anderen Benutzern nichts ab.</translation>
    </message>
    <message>
        <source>Without the %1 of %2, %3 would fall from %4 to the user limit of %5 or below.</source>
        <translation>Ohne die %1 von %2 fiele %3 von %4 auf das Benutzerlimit von %5 oder darunter.</translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because masters hold %2 of the master limit of %3 and the next needs %4.</source>
        <translation>
            <numerusform>Die Runde zählt für %Ln Anwendung in %1 keinen Bedarf, weil Master %2 vom Master-Limit von %3 halten und der nächste %4 braucht.</numerusform>
            <numerusform>Die Runde zählt für %Ln Anwendungen in %1 keinen Bedarf, weil Master %2 vom Master-Limit von %3 halten und der nächste %4 braucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because the masters of %2 hold %3 of that user&apos;s limit of %4 and the next needs %5.</source>
        <translation>
            <numerusform>Die Runde zählt für %Ln Anwendung in %1 keinen Bedarf, weil die Master von %2 schon %3 vom Limit dieses Benutzers von %4 halten und der nächste %5 braucht.</numerusform>
            <numerusform>Die Runde zählt für %Ln Anwendungen in %1 keinen Bedarf, weil die Master von %2 schon %3 vom Limit dieses Benutzers von %4 halten und der nächste %5 braucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because of max-parallel-apps.</source>
        <translation>
            <numerusform>Die Runde zählt für %Ln Anwendung in %1 wegen max-parallel-apps keinen Bedarf.</numerusform>
            <numerusform>Die Runde zählt für %Ln Anwendungen in %1 wegen max-parallel-apps keinen Bedarf.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3, but holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation>%1 fordert %2 in %3 an, hält aber %4 bei einem Benutzerlimit von %5, daher zählen %6 als Bedarf.</translation>
    </message>
    <message>
        <source>%1 holds %2 against a user limit of %3. That leaves %4 to share inside %5, which is not above 0 in every resource type, so conservative-drf gives %6 no share.</source>
        <translation>%1 hält %2 bei einem Benutzerlimit von %3. So bleiben innerhalb von %5 noch %4 zu verteilen, was nicht in jedem Ressourcentyp über 0 liegt, daher gibt conservative-drf %6 keinen Anteil.</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Interrupted after %1 of simulated time.</source>
        <translation>Nach %1 simulierter Zeit unterbrochen.</translation>
    </message>
    <message>
        <source>All applications had ended after %1 of simulated time.</source>
        <translation>Nach %1 simulierter Zeit waren alle Anwendungen beendet.</translation>
    </message>
    <message>
        <source>Stopped as asked after %1 of simulated time.</source>
        <translation>Wie gewünscht nach %1 simulierter Zeit angehalten.</translation>
    </message>
    <message>
        <source>Stalled after %1 of simulated time: no application could make progress.</source>
        <translation>Stillstand nach %1 simulierter Zeit: Keine Anwendung kam voran.</translation>
    </message>
    <message>
        <source>warned %1, killed %2, spared %3, rounds %4</source>
        <translation>gewarnt %1, abgebrochen %2, verschont %3, Runden %4</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>accepted %1, finished %2, failed %3, killed %4, rejected %5</source>
        <translation>angenommen %1, abgeschlossen %2, fehlgeschlagen %3, abgebrochen %4, abgelehnt %5</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>allocated %1, reserved %2, given back %3</source>
        <translation>zugeteilt %1, reserviert %2, zurückgegeben %3</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>Lokalität</translation>
    </message>
    <message>
        <source>node-local %1, rack-local %2, off-switch %3</source>
        <translation>knotenlokal %1, racklokal %2, off-switch %3</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>no rounds</source>
        <translation>keine Runden</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>%1 (seed %2, Hadoop %3)</source>
        <translation>%1 (Seed %2, Hadoop %3)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Mean wait to start</source>
        <translation>Mittlere Wartezeit bis Start</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>%1 done; simulated time %2; containers allocated: %3</source>
        <translation>%1 erledigt; simulierte Zeit %2; zugeteilte Container: %3</translation>
    </message>
</context>
<context>
    <name>SavedClusters</name>
    <message>
        <source>A cluster has no name.</source>
        <translation>Ein Cluster hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” of the cluster “%2” has the wrong type.</source>
        <translation>„%1“ des Clusters „%2“ hat den falschen Typ.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>This is not a file of saved clusters.</source>
        <translation>Das ist keine Datei mit gespeicherten Clustern.</translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this file, as version %1. This one reads %2.</source>
        <translation>Ein neueres yarnscope hat diese Datei als Version %1 geschrieben. Dieses liest %2.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Sie kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>A saved cluster needs a name that is not an address.</source>
        <translation>Ein gespeicherter Cluster braucht einen Namen, der keine Adresse ist.</translation>
    </message>
    <message>
        <source>An address holds a password, which is never saved.</source>
        <translation>Eine Adresse enthält ein Passwort, das nie gespeichert wird.</translation>
    </message>
    <message>
        <source>No cluster is saved as “%1”.</source>
        <translation>Kein Cluster ist als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>There are two nodes named “%1”.</source>
        <translation>Es gibt zwei Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>The name of a setting may be up to %1 bytes long.</source>
        <translation>Der Name einer Einstellung darf bis zu %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>Give either “rack” or “racks”.</source>
        <translation>Geben Sie entweder „rack“ oder „racks“ an.</translation>
    </message>
    <message>
        <source>Only the ResourceManager can be restarted: write “restart: manager”.</source>
        <translation>Nur der ResourceManager lässt sich neu starten: Schreiben Sie „restart: manager“.</translation>
    </message>
    <message>
        <source>An event needs exactly one of: %1.</source>
        <translation>Ein Ereignis braucht genau eines von: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be a host name, which has no spaces, “/”, “:” or “*”.</source>
        <translation>„%1“ kann kein Hostname sein, denn der hat keine Leerzeichen, „/“, „:“ oder „*“.</translation>
    </message>
    <message>
        <source>“%1” cannot name a partition. Hadoop takes letters, digits, “-” and “_”, starting with a letter or a digit.</source>
        <translation>„%1“ kann keine Partition benennen. Hadoop erlaubt Buchstaben, Ziffern, „-“ und „_“, am Anfang einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>“%1” is not COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>„%1“ hat nicht die Form COUNTxMEMORY,VCORES, etwa 100x64GiB,16.</translation>
    </message>
    <message>
        <source>“%1” is not TYPE=AMOUNT with a type from yarn.resource-types.</source>
        <translation>„%1“ hat nicht die Form TYPE=AMOUNT mit einem Typ aus yarn.resource-types.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Give a unit, as in 250ms, 90s, 2m30s, 1h or 1d.</source>
        <translation>„%1“ ist keine Zeit. Geben Sie eine Einheit an, wie in 250ms, 90s, 2m30s, 1h oder 1d.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of ten years.</source>
        <translation>„%1“ ist länger als das Limit von zehn Jahren.</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 512 MiB or 64 GiB.</source>
        <translation>„%1“ ist keine Speichermenge wie 512 MiB oder 64 GiB.</translation>
    </message>
    <message>
        <source>“%1” is not between 1 MiB and 1024 TiB.</source>
        <translation>„%1“ liegt nicht zwischen 1 MiB und 1024 TiB.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not a share from 0% to 100%.</source>
        <translation>„%1“ ist kein Anteil von 0% bis 100%.</translation>
    </message>
    <message>
        <source>“%1” is not a number of 0 or more.</source>
        <translation>„%1“ ist keine Zahl ab 0.</translation>
    </message>
    <message>
        <source>A scenario needs the line “version: %1”.</source>
        <translation>Ein Szenario braucht die Zeile „version: %1“.</translation>
    </message>
    <message>
        <source>This scenario has version %1, and this yarnscope reads up to version %2.</source>
        <translation>Dieses Szenario hat Version %1, und dieses yarnscope liest bis Version %2.</translation>
    </message>
    <message>
        <source>“%1” is not a speed, such as 30x.</source>
        <translation>„%1“ ist keine Geschwindigkeit wie 30x.</translation>
    </message>
    <message>
        <source>There are two applications or generators named “%1”.</source>
        <translation>Es gibt zwei Anwendungen oder Generatoren namens „%1“.</translation>
    </message>
    <message>
        <source>There is no node “%1”. The names go from “%2” to “%3”.</source>
        <translation>Es gibt keinen Knoten „%1“. Die Namen reichen von „%2“ bis „%3“.</translation>
    </message>
    <message>
        <source>The lower end of this range is above its upper end.</source>
        <translation>Das untere Ende dieses Bereichs liegt über dem oberen.</translation>
    </message>
    <message>
        <source>Unless “relax-to” is “any”, every task needs hosts, so “share” must be 100%.</source>
        <translation>Ist „relax-to“ nicht „any“, braucht jeder Task Hosts, daher muss „share“ 100% sein.</translation>
    </message>
    <message>
        <source>A host is listed twice.</source>
        <translation>Ein Host ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>A heartbeat interval must be at least 1ms.</source>
        <translation>Ein Heartbeat-Intervall muss mindestens 1ms betragen.</translation>
    </message>
    <message>
        <source>“%1” is not a resource type. List it in the setting yarn.resource-types.</source>
        <translation>„%1“ ist kein Ressourcentyp. Führen Sie ihn in der Einstellung yarn.resource-types auf.</translation>
    </message>
    <message>
        <source>A generator needs “count” or “until”, so that it ends.</source>
        <translation>Ein Generator braucht „count“ oder „until“, damit er endet.</translation>
    </message>
    <message>
        <source>An alias cannot stand inside the value that it names.</source>
        <translation>Ein Alias kann nicht in dem Wert stehen, den er benennt.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>A second YAML document starts here; keep to one.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument; bleiben Sie bei einem.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Ein Schlüssel muss einfacher Text sein.</translation>
    </message>
    <message>
        <source>“&lt;&lt;” can only merge in keys with values.</source>
        <translation>„&lt;&lt;“ kann nur Schlüssel mit Werten einfügen.</translation>
    </message>
    <message>
        <source>A scenario may be up to %1 MiB long.</source>
        <translation>Ein Szenario darf bis zu %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>This is not one YAML document; look for a stray comma.</source>
        <translation>Das ist nicht ein einzelnes YAML-Dokument; suchen Sie nach einem verirrten Komma.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Das ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
    <message>
        <source>A single value belongs here, not a list or keys.</source>
        <translation>Hierher gehört ein einzelner Wert, keine Liste und keine Schlüssel.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>Keys with values belong here, written as “key: value”.</source>
        <translation>Hierher gehören Schlüssel mit Werten, geschrieben als „key: value“.</translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”?</source>
        <translation>Unbekannter Schlüssel „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Unknown key “%1”. The keys here are: %2.</source>
        <translation>Unbekannter Schlüssel „%1“. Hier gibt es die Schlüssel: %2.</translation>
    </message>
    <message>
        <source>The key “%1” is missing here.</source>
        <translation>Hier fehlt der Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>This is not valid YAML: a tab or a no-break space stands where only ordinary spaces may.</source>
        <translation>Das ist kein gültiges YAML: Ein Tabulator oder geschütztes Leerzeichen steht, wo nur gewöhnliche Leerzeichen erlaubt sind.</translation>
    </message>
    <message>
        <source>Write a bound in words, as in “at most 30s” or “at least 4”.</source>
        <translation>Schreiben Sie eine Grenze in Worten, wie in „at most 30s“ oder „at least 4“.</translation>
    </message>
    <message>
        <source>“%1” needs a “queue”, and no other subject.</source>
        <translation>„%1“ braucht eine „queue“ und keinen anderen Gegenstand.</translation>
    </message>
    <message>
        <source>“%1” cannot be measured on one node.</source>
        <translation>„%1“ lässt sich nicht auf einem Knoten messen.</translation>
    </message>
    <message>
        <source>“from” must not be later than “at”.</source>
        <translation>„from“ darf nicht nach „at“ liegen.</translation>
    </message>
    <message>
        <source>An expectation needs at least one of: %1.</source>
        <translation>Eine Erwartung braucht mindestens eines von: %1.</translation>
    </message>
    <message>
        <source>Each time in a lesson must be later than the one before, and than 0.</source>
        <translation>Jede Zeit in einer Lektion muss nach der vorigen und nach 0 liegen.</translation>
    </message>
    <message>
        <source>A challenge needs at least one goal.</source>
        <translation>Eine Aufgabe braucht mindestens ein Ziel.</translation>
    </message>
    <message>
        <source>This goal lies after the challenge&apos;s “until”.</source>
        <translation>Dieses Ziel liegt nach dem „until“ der Aufgabe.</translation>
    </message>
    <message>
        <source>A list may have up to %1 expectations.</source>
        <translation>Eine Liste darf bis zu %1 Erwartungen haben.</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 stops.</source>
        <translation>Eine Lektion darf bis zu %1 Stopps haben.</translation>
    </message>
    <message>
        <source>“listed” needs at least one task.</source>
        <translation>„listed“ braucht mindestens einen Task.</translation>
    </message>
    <message>
        <source>Give either “listed”, or “tasks” and “duration”.</source>
        <translation>Geben Sie entweder „listed“ an oder „tasks“ und „duration“.</translation>
    </message>
    <message>
        <source>A run may have up to %L1 nodes.</source>
        <translation>Ein Lauf darf bis zu %L1 Knoten haben.</translation>
    </message>
    <message>
        <source>This generator would make more than the limit of %L1 applications.</source>
        <translation>Dieser Generator würde mehr Anwendungen erzeugen als das Limit von %L1.</translation>
    </message>
    <message>
        <source>With its aliases written out, this has more than %L1 values or %2 MiB.</source>
        <translation>Mit ausgeschriebenen Aliassen hat das mehr als %L1 Werte oder %2 MiB.</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>„%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2, not %4.</source>
        <translation>„%3“ muss eine ganze Zahl von %1 bis %2 sein, nicht %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string, not %2.</source>
        <translation>„%1“ muss ein String sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>„%1“ muss true oder false sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation>„%1“ muss ein Objekt sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array, not %2.</source>
        <translation>„%1“ muss ein Array sein, nicht %2.</translation>
    </message>
    <message>
        <source>This op has no field &quot;%1&quot;; it is ignored.</source>
        <translation>Diese Operation hat kein Feld „%1“; es wird ignoriert.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text.</source>
        <translation>Diese Zeile ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>A number on this line is malformed or too large.</source>
        <translation>Eine Zahl in dieser Zeile ist fehlerhaft oder zu groß.</translation>
    </message>
    <message>
        <source>This line nests deeper than the limit of %1 levels.</source>
        <translation>Diese Zeile ist tiefer verschachtelt als das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>This line is not one complete JSON object.</source>
        <translation>Diese Zeile ist nicht genau ein vollständiges JSON-Objekt.</translation>
    </message>
    <message>
        <source>There is no op &quot;%1&quot;.</source>
        <translation>Es gibt keine Operation „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation>„%1“ darf nicht leer sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name containers like &quot;3_1_12&quot;, not %2.</source>
        <translation>„%1“ muss Container wie „3_1_12“ nennen, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not memory, vcores or a type in yarn.resource-types.</source>
        <translation>„%1“ ist weder memory noch vcores noch ein Typ aus yarn.resource-types.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be any, rack or node, not %2.</source>
        <translation>„%1“ muss any, rack oder node sein, nicht %2.</translation>
    </message>
    <message>
        <source>A script may have no blank lines.</source>
        <translation>Ein Skript darf keine Leerzeilen haben.</translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation>Das Skript ist leer.</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>No folder for the recording can be made here: %1.</source>
        <translation>Hier lässt sich kein Ordner für die Aufzeichnung anlegen: %1.</translation>
    </message>
    <message>
        <source>A recording is opened alone, without other inputs or simulation options.</source>
        <translation>Eine Aufzeichnung wird allein geöffnet, ohne weitere Eingaben oder Simulationsoptionen.</translation>
    </message>
    <message>
        <source>A change that you had made no longer fits the scenario, and was left out.</source>
        <translation>Eine Ihrer Änderungen passt nicht mehr zum Szenario und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The scenario cannot be written: %1.</source>
        <translation>Das Szenario kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Nothing can be recorded here. The disk may be full.</source>
        <translation>Hier lässt sich nichts aufzeichnen. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>hier geändert</translation>
    </message>
</context>
<context>
    <name>SettingEdits</name>
    <message>
        <source>A queue needs a name with no spaces or commas, such as “adhoc”, or “batch.nightly” for one inside another.</source>
        <translation>Eine Queue braucht einen Namen ohne Leerzeichen und Kommas, etwa „adhoc“, oder „batch.nightly“ für eine in einer anderen.</translation>
    </message>
    <message>
        <source>No queue “%1” is listed above “%2”.</source>
        <translation>Über „%2“ ist keine Queue „%1“ aufgeführt.</translation>
    </message>
    <message>
        <source>There are two queues named “%1”.</source>
        <translation>Es gibt zwei Queues namens „%1“.</translation>
    </message>
    <message>
        <source>A cluster needs at least one queue.</source>
        <translation>Ein Cluster braucht mindestens eine Queue.</translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE with a key that starts with “yarn.”.</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE mit einem Schlüssel, der mit „yarn.“ beginnt.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1: the target &quot;%2&quot; is not a leaf queue, or its name is not unique.</source>
        <translation>%1: Das Ziel „%2“ ist keine Blatt-Queue, oder sein Name ist nicht eindeutig.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form u:USER:QUEUE or g:GROUP:QUEUE.</source>
        <translation>%1: „%2“ hat nicht die Form u:USER:QUEUE oder g:GROUP:QUEUE.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form NAME:QUEUE.</source>
        <translation>%1: „%2“ hat nicht die Form NAME:QUEUE.</translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation>%1 ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 is on by default in this Hadoop version, and is not modelled: placement is approximate.</source>
        <translation>%1 ist in dieser Hadoop-Version standardmäßig an und nicht modelliert: Die Platzierung ist ungefähr.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number, or is too large.</source>
        <translation>%1: „%2“ ist keine ganze Zahl oder zu groß.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1 is not set: root needs at least one child queue.</source>
        <translation>%1 ist nicht gesetzt: root braucht mindestens eine Kind-Queue.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither RUNNING nor STOPPED.</source>
        <translation>%1: „%2“ ist weder RUNNING noch STOPPED.</translation>
    </message>
    <message>
        <source>%1: a queue cannot be RUNNING while its parent %2 is stopped.</source>
        <translation>%1: Eine Queue kann nicht RUNNING sein, solange ihre Eltern-Queue %2 gestoppt ist.</translation>
    </message>
    <message>
        <source>%1: the parent %2 has no access to &quot;%3&quot;.</source>
        <translation>%1: Die Eltern-Queue %2 hat keinen Zugriff auf „%3“.</translation>
    </message>
    <message>
        <source>%1: the queue has no access to its default label &quot;%2&quot;.</source>
        <translation>%1: Die Queue hat keinen Zugriff auf ihr Standard-Label „%2“.</translation>
    </message>
    <message>
        <source>%1: a queue cannot be absolute in one partition and not in another.</source>
        <translation>%1: Eine Queue kann nicht in einer Partition absolut sein und in einer anderen nicht.</translation>
    </message>
    <message>
        <source>%1 is above the maximum of the parent %2.</source>
        <translation>%1 liegt über dem Maximum der Eltern-Queue %2.</translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum.</source>
        <translation>%1 liegt über dem Maximum der Queue.</translation>
    </message>
    <message>
        <source>%1: %2 is above the cluster&apos;s maximum allocation of %3.</source>
        <translation>%1: %2 liegt über der maximalen Zuteilung des Clusters von %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a known resource with an amount, such as memory-mb=4096.</source>
        <translation>%1: „%2“ ist keine bekannte Ressource mit einer Menge, etwa memory-mb=4096.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a leaf queue. Use fifo or fair.</source>
        <translation>%1: „%2“ ist keine Reihenfolge für eine Blatt-Queue. Verwenden Sie fifo oder fair.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a parent queue. Use utilization or priority-utilization.</source>
        <translation>%1: „%2“ ist keine Reihenfolge für eine Eltern-Queue. Verwenden Sie utilization oder priority-utilization.</translation>
    </message>
    <message>
        <source>%1: the weight %2 is not between 0 and %3, which is 100 divided by the queue&apos;s minimum-user-limit-percent.</source>
        <translation>%1: Das Gewicht %2 liegt nicht zwischen 0 und %3, also 100 geteilt durch minimum-user-limit-percent der Queue.</translation>
    </message>
    <message>
        <source>%1: %2 must be above 0, and at most the maximum allocation of %3.</source>
        <translation>%1: %2 muss über 0 liegen und darf höchstens die maximale Zuteilung von %3 sein.</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither %3DefaultResourceCalculator nor %3DominantResourceCalculator.</source>
        <translation>%1: „%2“ ist weder %3DefaultResourceCalculator noch %3DominantResourceCalculator.</translation>
    </message>
    <message>
        <source>%1: further resource types need %2 to be the DominantResourceCalculator.</source>
        <translation>%1: Für weitere Ressourcentypen muss %2 der DominantResourceCalculator sein.</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither userlimit_first nor priority_first.</source>
        <translation>%1: „%2“ ist weder userlimit_first noch priority_first.</translation>
    </message>
    <message>
        <source>%1: at most %2 queues, nested %3 deep, are supported.</source>
        <translation>%1: Unterstützt werden höchstens %2 Queues, %3 Ebenen tief.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount such as 4096, 10Gi, 50% or 2w.</source>
        <translation>%1: „%2“ ist keine Menge wie 4096, 10Gi, 50% oder 2w.</translation>
    </message>
    <message>
        <source>%1: %2 is not between 0 and 100.</source>
        <translation>%1: %2 liegt nicht zwischen 0 und 100.</translation>
    </message>
    <message>
        <source>%1: weights such as &quot;%2&quot; need Hadoop 3.4 or later.</source>
        <translation>%1: Gewichte wie „%2“ brauchen Hadoop 3.4 oder neuer.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a weight from 0w to 10000w.</source>
        <translation>%1: „%2“ ist kein Gewicht von 0w bis 10000w.</translation>
    </message>
    <message>
        <source>%1: a maximum cannot be a weight.</source>
        <translation>%1: Ein Maximum kann kein Gewicht sein.</translation>
    </message>
    <message>
        <source>%1: these queues mix percentages, weights and absolute resources.</source>
        <translation>%1: Diese Queues mischen Prozentwerte, Gewichte und absolute Ressourcen.</translation>
    </message>
    <message>
        <source>%1: below root, a parent and its children must all be absolute, or none of them.</source>
        <translation>%1: Unterhalb von root müssen eine Eltern-Queue und ihre Kinder alle absolut sein oder keine.</translation>
    </message>
    <message>
        <source>%1 is 0 or not set, but the queue&apos;s children have capacities.</source>
        <translation>%1 ist 0 oder nicht gesetzt, aber die Kinder der Queue haben Kapazitäten.</translation>
    </message>
    <message>
        <source>%1: the capacities of these queues add up to %2, not 100.</source>
        <translation>%1: Die Kapazitäten dieser Queues ergeben %2, nicht 100.</translation>
    </message>
    <message>
        <source>%1: the capacities of these queues in partition &quot;%3&quot; add up to %2, not 100.</source>
        <translation>%1: Die Kapazitäten dieser Queues in der Partition „%3“ ergeben %2, nicht 100.</translation>
    </message>
    <message>
        <source>yarn.resource-types: at most %1 types besides memory and vcores are supported.</source>
        <translation>yarn.resource-types: Neben memory und vcores werden höchstens %1 Typen unterstützt.</translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum lifetime of %2 seconds.</source>
        <translation>%1 liegt über der maximalen Lebensdauer der Queue von %2 Sekunden.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is listed twice.</source>
        <translation>%1: „%2“ ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the queue can be removed.</source>
        <translation>%1 muss STOPPED sein, bevor die Queue entfernt werden kann.</translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the leaf can become a parent.</source>
        <translation>%1 muss STOPPED sein, bevor das Blatt zur Eltern-Queue werden kann.</translation>
    </message>
    <message>
        <source>%1: a refresh cannot lower a queue&apos;s maximum allocation.</source>
        <translation>%1: Ein Refresh kann die maximale Zuteilung einer Queue nicht senken.</translation>
    </message>
    <message>
        <source>%1: a queue cannot be started while its parent is stopped.</source>
        <translation>%1: Eine Queue lässt sich nicht starten, solange ihre Eltern-Queue gestoppt ist.</translation>
    </message>
    <message>
        <source>The groups in %1 are not modelled: users have none.</source>
        <translation>Die Gruppen in %1 sind nicht modelliert: Benutzer haben keine.</translation>
    </message>
    <message>
        <source>Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.</source>
        <translation>Hadoop %1 ist nicht modelliert, daher gelten die Regeln der nächstliegenden Version %2.</translation>
    </message>
    <message>
        <source>%1 comes to %L2% of the cluster, but the queue&apos;s maximum to only %L3%.</source>
        <translation>%1 ergibt %L2 % des Clusters, das Maximum der Queue aber nur %L3 %.</translation>
    </message>
    <message>
        <source>%1 is less than its children&apos;s capacities, which add up to %L2 MiB and %L3 vcores.</source>
        <translation>%1 ist kleiner als die Kapazitäten der Kinder, die zusammen %L2 MiB und %L3 vCores ergeben.</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The cluster as it was at %1. What was running takes its place in the first %2.</source>
        <translation>Der Cluster, wie er um %1 war. Was lief, nimmt in den ersten %2 seinen Platz ein.</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>Der Bereich endet, bevor er beginnt.</translation>
    </message>
</context>
<context>
    <name>SharingText</name>
    <message>
        <source>What may be taken</source>
        <translation>Was entziehbar ist</translation>
    </message>
    <message>
        <source>no queue is over</source>
        <translation>keine Queue liegt darüber</translation>
    </message>
    <message>
        <source>With %1 in use, no queue holds more than its guarantee, so nothing may be taken.</source>
        <translation>Bei %1 Belegung hält keine Queue mehr als ihre Garantie, daher darf nichts genommen werden.</translation>
    </message>
    <message>
        <source>%1 is %2 over</source>
        <translation>%1 liegt %2 darüber</translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees, and all of it may be taken.</source>
        <translation>Queues halten %1 über ihren Garantien, und alles davon darf genommen werden.</translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees: %2 may be taken, and %3 is untouchable.</source>
        <translation>Queues halten %1 über ihren Garantien: %2 dürfen genommen werden, %3 sind unantastbar.</translation>
    </message>
    <message>
        <source>%1: %2 used − %3 guaranteed = %4</source>
        <translation>%1: %2 belegt − %3 garantiert = %4</translation>
    </message>
    <message>
        <source>Each ideal share starts at what the queue uses within its guarantee, plus what is untouchable.</source>
        <translation>Jeder Idealanteil beginnt bei dem, was die Queue innerhalb ihrer Garantie belegt, plus dem Unantastbaren.</translation>
    </message>
    <message>
        <source>%1 starts at %2 and wants more.</source>
        <translation>%1 beginnt bei %2 und will mehr.</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <source>%1 to share</source>
        <translation>%1 zu verteilen</translation>
    </message>
    <message numerus="yes">
        <source>The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queue(s) wanting more.</source>
        <translation>
            <numerusform>Die Queues unter %1 beginnen mit %2 von %3, womit %4 für %Ln Queue mit weiterem Bedarf bleiben.</numerusform>
            <numerusform>Die Queues unter %1 beginnen mit %2 von %3, womit %4 für %Ln Queues mit weiterem Bedarf bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideal shares</source>
        <translation>Idealanteile</translation>
    </message>
    <message>
        <source>nothing to share</source>
        <translation>nichts zu verteilen</translation>
    </message>
    <message numerus="yes">
        <source>settled in %Ln pass(es)</source>
        <translation>
            <numerusform>fest nach %Ln Durchgang</numerusform>
            <numerusform>fest nach %Ln Durchgängen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and %4 is due %5, which is %6 less.</source>
        <translation>%1 stehen %2 zu, %3 mehr als belegt, und %4 stehen %5 zu, %6 weniger.</translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and no queue has to give anything up.</source>
        <translation>%1 stehen %2 zu, %3 mehr als belegt, und keine Queue muss etwas abgeben.</translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 less than it holds, although no queue is due more.</source>
        <translation>%1 stehen %2 zu, %3 weniger als belegt, obwohl keiner Queue mehr zusteht.</translation>
    </message>
    <message>
        <source>Every queue is due just what it holds, %1 in all.</source>
        <translation>Jeder Queue steht genau zu, was sie hält, insgesamt %1.</translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues, which may now pass their guarantees.</source>
        <translation>Jeder Durchgang bietet das Freie den bedürftigsten Queues an, die nun ihre Garantien überschreiten dürfen.</translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues. Demand lifts a leaf only to its guarantee.</source>
        <translation>Jeder Durchgang bietet das Freie den bedürftigsten Queues an. Bedarf hebt ein Blatt nur bis zu seiner Garantie.</translation>
    </message>
    <message>
        <source>Pass %1 under %2</source>
        <translation>Durchgang %1 unter %2</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>%1 angenommen</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln neediest queue(s) are level, and accept %1 of the %2 that is free.</source>
        <translation>
            <numerusform>Die %Ln bedürftigste Queue liegt gleichauf und nimmt %1 der freien %2 an.</numerusform>
            <numerusform>Die %Ln bedürftigsten Queues liegen gleichauf und nehmen %1 der freien %2 an.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no leaf to take from.</source>
        <translation>Es gibt kein Blatt, dem etwas zu nehmen wäre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln queue(s)</source>
        <translation>
            <numerusform>%1 von %Ln Queue</numerusform>
            <numerusform>%1 von %Ln Queues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all the round asks %Ln queue(s) for %1.</source>
        <translation>
            <numerusform>Insgesamt verlangt die Runde %1 von %Ln Queue.</numerusform>
            <numerusform>Insgesamt verlangt die Runde %1 von %Ln Queues.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep; the round&apos;s budget cuts that to %3, of which the round asks for %4.</source>
        <translation>%1 hält %2 mehr als erlaubt; das Budget der Runde kürzt das auf %3, wovon die Runde %4 verlangt.</translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep, and the round asks for %3 of that.</source>
        <translation>%1 hält %2 mehr als erlaubt, und die Runde verlangt davon %3.</translation>
    </message>
    <message>
        <source>scale = %1 ÷ %2 = %3</source>
        <translation>Skalierung = %1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>dead zone = %1 × %2 = %3</source>
        <translation>Totzone = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>pace = %1 × %2 = %3</source>
        <translation>Tempo = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts all %4.</source>
        <translation>%1 ist am bedürftigsten, bekommt %2 der freien %3 angeboten und nimmt die ganzen %4 an.</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, which meets its demand.</source>
        <translation>%1 ist am bedürftigsten, bekommt %2 der freien %3 angeboten und nimmt %4 an, was den Bedarf deckt.</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its maximum allows.</source>
        <translation>%1 ist am bedürftigsten, bekommt %2 der freien %3 angeboten und nimmt %4 an, so viel das Maximum erlaubt.</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its guarantee or its use allows.</source>
        <translation>%1 ist am bedürftigsten, bekommt %2 der freien %3 angeboten und nimmt %4 an, so viel Garantie oder Belegung erlauben.</translation>
    </message>
    <message>
        <source>the offer</source>
        <translation>das Angebot</translation>
    </message>
    <message>
        <source>its demand</source>
        <translation>der Bedarf</translation>
    </message>
    <message>
        <source>its maximum</source>
        <translation>das Maximum</translation>
    </message>
    <message>
        <source>its guarantee or use</source>
        <translation>Garantie oder Belegung</translation>
    </message>
    <message>
        <source>%1: fill %2 · offer = %3 × %4 = %5 · accepted %6 · bound: %7</source>
        <translation>%1: Füllung %2 · Angebot = %3 × %4 = %5 · angenommen %6 · Grenze: %7</translation>
    </message>
    <message>
        <source>Cap and pace</source>
        <translation>Deckel und Tempo</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>The script cannot be written: %1.</source>
        <translation>Das Skript kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The run was stopped, and nothing was written.</source>
        <translation>Der Lauf wurde angehalten, und nichts wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>Save the run as a recording.</source>
        <translation>Den Lauf als Aufzeichnung speichern.</translation>
    </message>
    <message>
        <source>Write the run as a scheduler script.</source>
        <translation>Den Lauf als Scheduler-Skript schreiben.</translation>
    </message>
    <message>
        <source>Print the summary as JSON.</source>
        <translation>Die Zusammenfassung als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Print the names of the bundled scenarios.</source>
        <translation>Die Namen der mitgelieferten Szenarien ausgeben.</translation>
    </message>
    <message>
        <source>Give a scenario, a configuration or a trace, or try --example reclaim.</source>
        <translation>Geben Sie ein Szenario, eine Konfiguration oder einen Trace an, oder probieren Sie --example reclaim.</translation>
    </message>
    <message>
        <source>A scenario, Hadoop configuration files, and traces: SWIM, SLS, SYNTH, Rumen or DynoYARN.</source>
        <translation>Ein Szenario, Hadoop-Konfigurationsdateien und Traces: SWIM, SLS, SYNTH, Rumen oder DynoYARN.</translation>
    </message>
    <message>
        <source>Check the scenario&apos;s expectations, and exit with 1 if one fails.</source>
        <translation>Die Erwartungen des Szenarios prüfen und mit 1 enden, wenn eine verfehlt wird.</translation>
    </message>
    <message>
        <source>--list-examples stands alone.</source>
        <translation>--list-examples steht allein.</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>Application “%1” cannot be killed: it is not running.</source>
        <translation>Die Anwendung „%1“ lässt sich nicht abbrechen: Sie läuft nicht.</translation>
    </message>
    <message>
        <source>Node “%1” is already in the cluster.</source>
        <translation>Der Knoten „%1“ ist schon im Cluster.</translation>
    </message>
    <message>
        <source>Node “%1” is smaller than the minimum allocation.</source>
        <translation>Der Knoten „%1“ ist kleiner als die minimale Zuteilung.</translation>
    </message>
    <message>
        <source>Node “%1” cannot be lost: it is not in the cluster.</source>
        <translation>Der Knoten „%1“ kann nicht ausfallen: Er ist nicht im Cluster.</translation>
    </message>
    <message>
        <source>Node “%1” cannot come back: it was never in the cluster.</source>
        <translation>Der Knoten „%1“ kann nicht zurückkommen: Er war nie im Cluster.</translation>
    </message>
    <message>
        <source>The resource types cannot change during a run.</source>
        <translation>Die Ressourcentypen können sich während eines Laufs nicht ändern.</translation>
    </message>
    <message>
        <source>The run is over, so nothing can be changed.</source>
        <translation>Der Lauf ist zu Ende, daher lässt sich nichts ändern.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: there is no queue “%2”.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Es gibt keine Queue „%2“.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: “%2” is a parent queue.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: „%2“ ist eine Eltern-Queue.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” is stopped.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Die Queue „%2“ ist gestoppt.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: the cluster held its maximum of applications.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Der Cluster hatte seine Höchstzahl an Anwendungen.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” held its maximum of applications.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Die Queue „%2“ hatte ihre Höchstzahl an Anwendungen.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user had the maximum of applications in queue “%2”.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Ihr Benutzer hatte in der Queue „%2“ die Höchstzahl an Anwendungen.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its master is larger than the maximum allocation in queue “%2”.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Ihr Master ist größer als die maximale Zuteilung in der Queue „%2“.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” cannot use its partition.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Die Queue „%2“ kann ihre Partition nicht nutzen.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user may not submit to queue “%2”.</source>
        <translation>Die Anwendung „%1“ wurde abgelehnt: Ihr Benutzer darf in der Queue „%2“ nichts einreichen.</translation>
    </message>
    <message>
        <source>Application “%1” was rejected when it was submitted to queue “%2”.</source>
        <translation>Die Anwendung „%1“ wurde beim Einreichen in die Queue „%2“ abgelehnt.</translation>
    </message>
    <message>
        <source>Application “%1” gave up: its tasks are larger than the maximum allocation (yarn.scheduler.maximum-allocation-mb and -vcores) or the largest node.</source>
        <translation>Die Anwendung „%1“ hat aufgegeben: Ihre Tasks sind größer als die maximale Zuteilung (yarn.scheduler.maximum-allocation-mb und -vcores) oder der größte Knoten.</translation>
    </message>
    <message>
        <source>Application “%1” gave up: its queue cannot use the partition of its tasks.</source>
        <translation>Die Anwendung „%1“ hat aufgegeben: Ihre Queue kann die Partition ihrer Tasks nicht nutzen.</translation>
    </message>
    <message>
        <source>Only settings and nodes can be changed in an observed cluster.</source>
        <translation>In einem beobachteten Cluster lassen sich nur Einstellungen und Knoten ändern.</translation>
    </message>
    <message>
        <source>The run was ended because no application could make progress. Applications left: %L1, of which the first is “%2”.</source>
        <translation>Der Lauf wurde beendet, weil keine Anwendung vorankam. Übrige Anwendungen: %L1, die erste davon ist „%2“.</translation>
    </message>
</context>
<context>
    <name>SnapshotText</name>
    <message>
        <source>Snapshot</source>
        <translation>Momentaufnahme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s), %1 with demand</source>
        <translation>
            <numerusform>%Ln Queue, %1 mit Bedarf</numerusform>
            <numerusform>%Ln Queues, %1 mit Bedarf</numerusform>
        </translation>
    </message>
    <message>
        <source>The round sees %1 of %2 in use, and no demand for more.</source>
        <translation>Die Runde sieht %1 von %2 belegt und keinen weiteren Bedarf.</translation>
    </message>
    <message numerus="yes">
        <source>The round sees %1 of %2 in use, and a demand for %3 more in %Ln queue(s).</source>
        <translation>
            <numerusform>Die Runde sieht %1 von %2 belegt und einen Bedarf von weiteren %3 in %Ln Queue.</numerusform>
            <numerusform>Die Runde sieht %1 von %2 belegt und einen Bedarf von weiteren %3 in %Ln Queues.</numerusform>
        </translation>
    </message>
    <message>
        <source>budget = %1 × %2 = %3</source>
        <translation>Budget = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>Applications ask for %1, but limits let only %2 count.</source>
        <translation>Anwendungen fordern %1 an, aber wegen der Limits zählen nur %2.</translation>
    </message>
    <message>
        <source>Reservations hold %1 of what is in use; without them the demand is %2.</source>
        <translation>Reservierungen halten %1 der Belegung; ohne sie beträgt der Bedarf %2.</translation>
    </message>
    <message>
        <source>%1 is already killable.</source>
        <translation>%1 sind schon abbrechbar.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a user in a queue</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 counts</source>
        <translation>%1 zählen</translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3 and holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation>%1 fordert %2 in %3 an und hält %4 bei einem Benutzerlimit von %5, daher zählen %6 als Bedarf.</translation>
    </message>
    <message>
        <source>room = %1 − %2 = %3</source>
        <translation>Spielraum = %1 − %2 = %3</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>This is not a file that can be read again.</source>
        <translation>Das ist keine Datei, die sich erneut lesen lässt.</translation>
    </message>
    <message>
        <source>The file ends before this line, so it has changed since the import.</source>
        <translation>Die Datei endet vor dieser Zeile, hat sich also seit dem Import geändert.</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation>Wartet %1</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Gesund</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Decommissioning</source>
        <translation>Wird stillgelegt</translation>
    </message>
    <message>
        <source>Decommissioned</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Rebooted</source>
        <translation>Neu gestartet</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Heruntergefahren</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugeteilt</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>Abgeholt</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Gewarnt</translation>
    </message>
    <message>
        <source>Killable</source>
        <translation>Abbrechbar</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation>Reservierung gelöst</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation>Knotenlokal</translation>
    </message>
    <message>
        <source>Rack-local</source>
        <translation>Racklokal</translation>
    </message>
    <message>
        <source>Off-switch</source>
        <translation>Off-Switch</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Läuft leer</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation>Mit seinem Knoten verloren</translation>
    </message>
    <message>
        <source>Ended with its attempt</source>
        <translation>Mit dem Versuch beendet</translation>
    </message>
    <message>
        <source>Lost in a restart</source>
        <translation>Beim Neustart verloren</translation>
    </message>
</context>
<context>
    <name>StepColumn</name>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>Unantastbar</translation>
    </message>
    <message>
        <source>May be taken</source>
        <translation>Entziehbar</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>Überschuss</translation>
    </message>
    <message>
        <source>To take</source>
        <translation>Zu nehmen</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Default partition</source>
        <translation>Standardpartition</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>About this run</source>
        <translation>Über diesen Lauf</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>What is selected does not exist at this time. Move the playhead to see it.</source>
        <translation>Das Ausgewählte existiert zu dieser Zeit nicht. Verschieben Sie die Zeitmarke, um es zu sehen.</translation>
    </message>
    <message>
        <source>Click a queue, node, application or container to inspect it.</source>
        <translation>Klicken Sie auf eine Queue, einen Knoten, eine Anwendung oder einen Container, um Details zu sehen.</translation>
    </message>
    <message>
        <source>Leaf queue</source>
        <translation>Blatt-Queue</translation>
    </message>
    <message>
        <source>Parent queue</source>
        <translation>Eltern-Queue</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Garantiert</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Ideal share</source>
        <translation>Idealanteil</translation>
    </message>
    <message>
        <source>Masters, of their limit</source>
        <translation>Master / Limit</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Eltern-Queue</translation>
    </message>
    <message>
        <source>Lost node</source>
        <translation>Verlorener Knoten</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>Registriert</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>It is submitted after the playhead. This is how it was last recorded.</source>
        <translation>Sie wird erst nach der Zeitmarke eingereicht. So wurde sie zuletzt aufgezeichnet.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation>Zugeteilte Container</translation>
    </message>
    <message>
        <source>Containers preempted</source>
        <translation>Verdrängte Container</translation>
    </message>
    <message>
        <source>Master container #%1</source>
        <translation>Master-Container #%1</translation>
    </message>
    <message>
        <source>Container #%1</source>
        <translation>Container #%1</translation>
    </message>
    <message>
        <source>Reservation #%1</source>
        <translation>Reservierung #%1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Wie er endete</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>Exit-Status</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>Belegt für</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>Lokalität</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Zugeteilt</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>Abgeholt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Gewarnt</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>Verschont</translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation>Reservierung gelöst</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Containers so far</source>
        <translation>Container bisher</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Attempt %1 activated</source>
        <translation>Versuch %1 aktiviert</translation>
    </message>
    <message>
        <source>Attempt %1 launched</source>
        <translation>Versuch %1 gestartet</translation>
    </message>
    <message>
        <source>Attempt %1 failed</source>
        <translation>Versuch %1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unknown queue</source>
        <translation>Unbekannte Queue</translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation>Unbekannter Knoten</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Zuerst gesehen</translation>
    </message>
    <message>
        <source>Left the cluster</source>
        <translation>Cluster verlassen</translation>
    </message>
    <message>
        <source>The source does not tell its exit status.</source>
        <translation>Die Quelle nennt seinen Exit-Status nicht.</translation>
    </message>
    <message>
        <source>none inferred</source>
        <translation>nichts abgeleitet</translation>
    </message>
    <message>
        <source>Gone by</source>
        <translation>Spätestens weg</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation>Hadoop %1</translation>
    </message>
    <message>
        <source>Dominant resource</source>
        <translation>Dominante Ressource</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>Nur Speicher</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesend</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>%1 MiB: %2</source>
        <translation>%1 MiB: %2</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte-order mark.</source>
        <translation>Das ist keine Textdatei, oder es ist UTF-16 ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>Die komprimierte Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Diese Zeile ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB.</source>
        <translation>Der Text ist länger als das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>Die Zeile ist länger als das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The file grows more than %1-fold when it is unpacked, which is the limit. Unpack it yourself if you trust it.</source>
        <translation>Die Datei wächst beim Entpacken um mehr als das %1-Fache, was das Limit ist. Entpacken Sie sie selbst, wenn Sie ihr vertrauen.</translation>
    </message>
    <message>
        <source>The archive is protected by a password. Unpack it first.</source>
        <translation>Das Archiv ist mit einem Passwort geschützt. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is an archive, not a text file.</source>
        <translation>Das ist ein Archiv, keine Textdatei.</translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged.</source>
        <translation>Diese Zeile enthält ein NUL-Byte, die Datei ist also beschädigt.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>Die Datei hat mehr Zeilen als das Limit von %L1.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Still there at %1, after %2</source>
        <translation>Um %1 noch da, nach %2</translation>
    </message>
    <message>
        <source>Finished at %1, after %2</source>
        <translation>Abgeschlossen um %1, nach %2</translation>
    </message>
    <message>
        <source>Failed at %1, after %2</source>
        <translation>Fehlgeschlagen um %1, nach %2</translation>
    </message>
    <message>
        <source>Killed by preemption at %1, after %2</source>
        <translation>Durch Preemption abgebrochen um %1, nach %2</translation>
    </message>
    <message>
        <source>Released by its master at %1, after %2</source>
        <translation>Vom Master freigegeben um %1, nach %2</translation>
    </message>
    <message>
        <source>Lost with its node at %1, after %2</source>
        <translation>Mit dem Knoten verloren um %1, nach %2</translation>
    </message>
    <message>
        <source>Ended with its attempt or by a restart at %1, after %2</source>
        <translation>Mit dem Versuch oder durch Neustart beendet um %1, nach %2</translation>
    </message>
    <message>
        <source>Reservation given up at %1, after %2</source>
        <translation>Reservierung aufgegeben um %1, nach %2</translation>
    </message>
    <message>
        <source>Ended for an unknown reason at %1, after %2</source>
        <translation>Aus unbekanntem Grund beendet um %1, nach %2</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Reserved at %1</source>
        <translation>Reserviert um %1</translation>
    </message>
    <message>
        <source>Allocated at %1</source>
        <translation>Zugeteilt um %1</translation>
    </message>
    <message>
        <source>Acquired at %1</source>
        <translation>Abgeholt um %1</translation>
    </message>
    <message>
        <source>Running at %1</source>
        <translation>Läuft seit %1</translation>
    </message>
    <message>
        <source>Warned at %1</source>
        <translation>Gewarnt um %1</translation>
    </message>
    <message>
        <source>Spared at %1</source>
        <translation>Verschont um %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) killed by preemption at %1</source>
        <translation>
            <numerusform>%Ln Container um %1 durch Preemption abgebrochen</numerusform>
            <numerusform>%Ln Container um %1 durch Preemption abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned at %1</source>
        <translation>
            <numerusform>%Ln Container um %1 gewarnt</numerusform>
            <numerusform>%Ln Container um %1 gewarnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) spared at %1</source>
        <translation>
            <numerusform>%Ln Container um %1 verschont</numerusform>
            <numerusform>%Ln Container um %1 verschont</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) from %1 to %2</source>
        <translation>
            <numerusform>%Ln Container von %1 bis %2</numerusform>
            <numerusform>%Ln Container von %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 full, mostly with %2</source>
        <translation>Zu %1 voll, vor allem mit %2</translation>
    </message>
    <message>
        <source>Click to show every lane</source>
        <translation>Klicken, um alle Spuren zu zeigen</translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation>Klicken zum Vergrößern</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln container(s) at once</source>
        <translation>
            <numerusform>Bis zu %Ln Container zugleich</numerusform>
            <numerusform>Bis zu %Ln Container zugleich</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 of its memory is used</source>
        <translation>Etwa %1 seines Speichers sind belegt</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln Knoten</numerusform>
            <numerusform>%1 · %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to fold it</source>
        <translation>Klicken zum Zuklappen</translation>
    </message>
    <message>
        <source>Click to show its nodes</source>
        <translation>Klicken, um seine Knoten zu zeigen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Gewarnt</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>“%1” must be text or a number.</source>
        <translation>„%1“ muss Text oder eine Zahl sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>This object needs “%1”, a list of objects.</source>
        <translation>Dieses Objekt braucht „%1“, eine Liste von Objekten.</translation>
    </message>
    <message>
        <source>This is not valid JSON: an object should start here.</source>
        <translation>Das ist kein gültiges JSON: Hier sollte ein Objekt beginnen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>This trace has neither jobs nor nodes.</source>
        <translation>Dieser Trace hat weder Jobs noch Knoten.</translation>
    </message>
    <message>
        <source>Its times are dates, so the run starts with the first job.</source>
        <translation>Seine Zeiten sind Datumsangaben, daher beginnt der Lauf mit dem ersten Job.</translation>
    </message>
    <message>
        <source>Job “%1” starts more than ten years after the first.</source>
        <translation>Der Job „%1“ beginnt mehr als zehn Jahre nach dem ersten.</translation>
    </message>
    <message>
        <source>A node can be in one partition only, so its first label is used.</source>
        <translation>Ein Knoten kann nur in einer Partition sein, daher gilt sein erstes Label.</translation>
    </message>
    <message>
        <source>An empty node was skipped.</source>
        <translation>Ein leerer Knoten wurde übersprungen.</translation>
    </message>
    <message>
        <source>A task needs “container.duration.ms”, or “container.start.ms” and “container.end.ms”.</source>
        <translation>Ein Task braucht „container.duration.ms“ oder „container.start.ms“ und „container.end.ms“.</translation>
    </message>
    <message>
        <source>Opportunistic containers are run as guaranteed ones.</source>
        <translation>Opportunistische Container laufen als garantierte.</translation>
    </message>
    <message>
        <source>A job needs “job.start.ms”.</source>
        <translation>Ein Job braucht „job.start.ms“.</translation>
    </message>
    <message>
        <source>A SWIM job has 6 columns (name, submission second, gap, and input, shuffle and output bytes), but this line has %1.</source>
        <translation>Ein SWIM-Job hat 6 Spalten (Name, Sekunde der Einreichung, Abstand sowie Eingabe-, Shuffle- und Ausgabe-Bytes), aber diese Zeile hat %1.</translation>
    </message>
    <message>
        <source>Column %1 must be a whole number of 0 or more, not “%2”.</source>
        <translation>Spalte %1 muss eine ganze Zahl ab 0 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>This line was skipped as a heading.</source>
        <translation>Diese Zeile wurde als Überschrift übersprungen.</translation>
    </message>
    <message>
        <source>This trace has no jobs.</source>
        <translation>Dieser Trace hat keine Jobs.</translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect.</source>
        <translation>%1 ist unbekannt und hat keine Wirkung.</translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect. Did you mean %2?</source>
        <translation>%1 ist unbekannt und hat keine Wirkung. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>A request needs “runtimes” or “averageRuntime”, of at most ten years.</source>
        <translation>Eine Anforderung braucht „runtimes“ oder „averageRuntime“, von höchstens zehn Jahren.</translation>
    </message>
    <message>
        <source>Where “numInstances” and the number of “runtimes” differ, “numInstances” counts, and the times are taken in turn.</source>
        <translation>Wo „numInstances“ und die Zahl der „runtimes“ abweichen, gilt „numInstances“, und die Zeiten werden reihum genommen.</translation>
    </message>
    <message>
        <source>A DynoYARN application needs “submitTime”.</source>
        <translation>Eine DynoYARN-Anwendung braucht „submitTime“.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be a number of 0 or more, not “%2”.</source>
        <translation>„%1“ muss eine Zahl ab 0 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>This object needs “%1”, an object.</source>
        <translation>Dieses Objekt braucht „%1“, ein Objekt.</translation>
    </message>
    <message>
        <source>Attempts without a start or an end are left out.</source>
        <translation>Versuche ohne Anfang oder Ende werden weggelassen.</translation>
    </message>
    <message>
        <source>A Rumen job needs “submitTime”.</source>
        <translation>Ein Rumen-Job braucht „submitTime“.</translation>
    </message>
    <message>
        <source>Jobs whose time of submission is unknown are left out.</source>
        <translation>Jobs mit unbekannter Einreichungszeit werden weggelassen.</translation>
    </message>
    <message>
        <source>This list needs an entry with a weight above 0.</source>
        <translation>Diese Liste braucht einen Eintrag mit einem Gewicht über 0.</translation>
    </message>
    <message>
        <source>“%1” needs “val”, or “discrete” with as many “weights”.</source>
        <translation>„%1“ braucht „val“ oder „discrete“ mit ebenso vielen „weights“.</translation>
    </message>
    <message>
        <source>A SYNTH workload needs “num_jobs”.</source>
        <translation>Eine SYNTH-Last braucht „num_jobs“.</translation>
    </message>
    <message>
        <source>A size needs “memoryMB”.</source>
        <translation>Eine Größe braucht „memoryMB“.</translation>
    </message>
    <message>
        <source>This line was skipped as a spreadsheet&apos;s total.</source>
        <translation>Diese Zeile wurde als Summenzeile einer Tabelle übersprungen.</translation>
    </message>
    <message>
        <source>Each attempt of a map or a reduce becomes a task, and reduces wait for all maps. Where a job gives no size, a container has %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation>Jeder Versuch eines Map oder Reduce wird ein Task, und Reduces warten auf alle Maps. Nennt ein Job keine Größe, hat ein Container %L1 MiB (yarn.sls.container.memory.mb).</translation>
    </message>
    <message>
        <source>Containers without a size have %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation>Container ohne Größe haben %L1 MiB (yarn.sls.container.memory.mb).</translation>
    </message>
    <message>
        <source>This job would have more than %L1 tasks, or one of more than ten years.</source>
        <translation>Dieser Job hätte mehr als %L1 Tasks oder einen von mehr als zehn Jahren.</translation>
    </message>
    <message>
        <source>SWIM gives only bytes, so each job gets one map of %L1 MiB per %L2 MiB of input and one reduce of %L3 MiB per %L4 MiB of shuffle and output. A task takes %L5 s, and a second more for every %L6 MiB. The settings yarnscope.trace.* change this.</source>
        <translation>SWIM nennt nur Bytes, daher bekommt jeder Job einen Map-Task mit %L1 MiB je %L2 MiB Eingabe und einen Reduce-Task mit %L3 MiB je %L4 MiB Shuffle und Ausgabe. Ein Task dauert %L5 s und eine Sekunde mehr je %L6 MiB. Die Einstellungen yarnscope.trace.* ändern das.</translation>
    </message>
    <message>
        <source>A task time of 1 is read as %L1 ms (yarnscope.trace.synth-time-unit). Deadlines and reservations of the plan are not simulated.</source>
        <translation>Eine Task-Zeit von 1 wird als %L1 ms gelesen (yarnscope.trace.synth-time-unit). Fristen und Reservierungen des Plans werden nicht simuliert.</translation>
    </message>
    <message>
        <source>A trace may list up to %L1 jobs and tasks.</source>
        <translation>Ein Trace darf bis zu %L1 Jobs und Tasks aufführen.</translation>
    </message>
    <message>
        <source>Nodes without a size have %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation>Knoten ohne Größe haben %L1 MiB und %2 vCores (yarn.sls.nm.memory.mb und yarn.sls.nm.vcores).</translation>
    </message>
    <message>
        <source>The first job&apos;s time is %1, which looks like seconds since 1970. It is read as milliseconds, like all times of this format.</source>
        <translation>Die Zeit des ersten Jobs ist %1, was nach Sekunden seit 1970 aussieht. Sie wird wie alle Zeiten dieses Formats als Millisekunden gelesen.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>1 vcore</source>
        <translation>1 vCore</translation>
    </message>
    <message>
        <source>%1 vcores</source>
        <translation>%1 vCores</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
</context>
<context>
    <name>WaitSheet</name>
    <message>
        <source>Why it waits, reconstructed</source>
        <translation>Warum sie wartet, rekonstruiert</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Warum sie wartet</translation>
    </message>
    <message>
        <source>Trying fixes on a copy…</source>
        <translation>Abhilfen werden an einer Kopie erprobt…</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Ahead of it</source>
        <translation>Vor ihr</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Belegt von</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>Hadoop says</source>
        <translation>Hadoop meldet</translation>
    </message>
    <message>
        <source>Behind that</source>
        <translation>Dahinter</translation>
    </message>
    <message>
        <source>Smallest fix</source>
        <translation>Kleinste Abhilfe</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Oder</translation>
    </message>
    <message>
        <source>Copy as XML</source>
        <translation>Als XML kopieren</translation>
    </message>
    <message>
        <source>No change that was tried helps</source>
        <translation>Keine erprobte Änderung hilft</translation>
    </message>
    <message>
        <source>If nothing is done</source>
        <translation>Wenn nichts geschieht</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Not enough alone</source>
        <translation>Genügt allein nicht</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Läufe vergleichen</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>This is for a cluster, not for files.</source>
        <translation>Das gilt für einen Cluster, nicht für Dateien.</translation>
    </message>
    <message>
        <source>A sweep has several changes. Choose one, and give it with --set.</source>
        <translation>Eine Wertereihe hat mehrere Änderungen. Wählen Sie eine, und geben Sie sie mit --set an.</translation>
    </message>
    <message>
        <source>Give an input or an example to fork.</source>
        <translation>Geben Sie eine Eingabe oder ein Beispiel zum Abzweigen an.</translation>
    </message>
    <message>
        <source>%1 is changed again later in the run, so the new value holds only until then.</source>
        <translation>%1 wird später im Lauf erneut geändert, daher gilt der neue Wert nur bis dahin.</translation>
    </message>
    <message>
        <source>This is more than the queue&apos;s maximum allocation.</source>
        <translation>Das ist mehr als die maximale Zuteilung der Queue.</translation>
    </message>
    <message>
        <source>Queue “%1” would reject it. Name a leaf queue that is running, and that user “%2” may submit to.</source>
        <translation>Die Queue „%1“ würde sie ablehnen. Nennen Sie eine laufende Blatt-Queue, in der „%2“ einreichen darf.</translation>
    </message>
    <message>
        <source>The run ends at this moment, so no change has any effect.</source>
        <translation>Der Lauf endet zu diesem Zeitpunkt, daher wirkt keine Änderung.</translation>
    </message>
    <message>
        <source>Removed nodes go at once, and their containers are lost.</source>
        <translation>Entfernte Knoten gehen sofort, und ihre Container sind verloren.</translation>
    </message>
    <message>
        <source>Node “%1” would be smaller than the minimum allocation.</source>
        <translation>Der Knoten „%1“ wäre kleiner als die minimale Zuteilung.</translation>
    </message>
    <message>
        <source>%1 is no setting of the scheduler, and has no effect.</source>
        <translation>%1 ist keine Einstellung des Schedulers und hat keine Wirkung.</translation>
    </message>
    <message>
        <source>These settings need a restart, so the variant restarts the ResourceManager at the fork. Its containers live on.</source>
        <translation>Diese Einstellungen brauchen einen Neustart, daher startet die Variante den ResourceManager an der Abzweigung neu. Seine Container leben weiter.</translation>
    </message>
    <message>
        <source>A recorded simulation is repeated exactly, so it has only its own seed.</source>
        <translation>Eine aufgezeichnete Simulation wird exakt wiederholt und hat daher nur ihren eigenen Seed.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Einstellung weicht ab.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>Remove %1, which was %2</source>
        <translation>%1 entfernen, bisher %2</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>bisher: %1</translation>
    </message>
    <message>
        <source>was not set</source>
        <translation>bisher nicht gesetzt</translation>
    </message>
    <message>
        <source>read only at a restart</source>
        <translation>wird nur beim Neustart gelesen</translation>
    </message>
    <message>
        <source>The change cannot be written: %1.</source>
        <translation>Die Änderung kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>This is for a simulation, not for the files of a real cluster.</source>
        <translation>Das gilt für eine Simulation, nicht für die Dateien eines echten Clusters.</translation>
    </message>
    <message>
        <source>A recording is the whole baseline. Give changes with --set, --with, --add-nodes, --remove-nodes or --submit.</source>
        <translation>Eine Aufzeichnung ist die ganze Basis. Geben Sie Änderungen mit --set, --with, --add-nodes, --remove-nodes oder --submit an.</translation>
    </message>
    <message>
        <source>%1 is varied, so it can be given only once.</source>
        <translation>%1 wird variiert und darf daher nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>Give the values to try, with commas between them.</source>
        <translation>Geben Sie die zu probierenden Werte an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>Der Cluster hat keine Partition „%1“.</translation>
    </message>
    <message>
        <source>Node “%1” is not in the cluster at that moment.</source>
        <translation>Der Knoten „%1“ ist zu diesem Zeitpunkt nicht im Cluster.</translation>
    </message>
    <message>
        <source>This must be given.</source>
        <translation>Das muss angegeben werden.</translation>
    </message>
    <message>
        <source>This must be more than nothing.</source>
        <translation>Das muss größer als null sein.</translation>
    </message>
    <message>
        <source>“%1” is not KEY=A,B,C.</source>
        <translation>„%1“ hat nicht die Form KEY=A,B,C.</translation>
    </message>
    <message>
        <source>“%1” is not FIELD=VALUE. The fields are queue, tasks, memory, vcores, duration, name, user and master.</source>
        <translation>„%1“ hat nicht die Form FIELD=VALUE. Die Felder sind queue, tasks, memory, vcores, duration, name, user und master.</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgezeichnet</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht fertig</translation>
    </message>
    <message>
        <source>Applications that were rejected, failed, were killed, or were left when the run ended.</source>
        <translation>Anwendungen, die abgelehnt wurden, fehlschlugen, abgebrochen wurden oder am Ende des Laufs übrig waren.</translation>
    </message>
    <message>
        <source>Median duration</source>
        <translation>Median-Dauer</translation>
    </message>
    <message>
        <source>The median time from an application&apos;s submission to its finish.</source>
        <translation>Der Median der Zeit von der Einreichung einer Anwendung bis zu ihrem Abschluss.</translation>
    </message>
    <message>
        <source>95% duration</source>
        <translation>95%-Dauer</translation>
    </message>
    <message>
        <source>The 95th percentile of the time from an application&apos;s submission to its finish.</source>
        <translation>Das 95. Perzentil der Zeit von der Einreichung einer Anwendung bis zu ihrem Abschluss.</translation>
    </message>
    <message>
        <source>95% wait</source>
        <translation>95%-Wartezeit</translation>
    </message>
    <message>
        <source>The 95th percentile of the time from the request for a container to its allocation.</source>
        <translation>Das 95. Perzentil der Zeit von der Anforderung eines Containers bis zu seiner Zuteilung.</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Median-Wartezeit</translation>
    </message>
    <message>
        <source>The median time from the request for a container to its allocation.</source>
        <translation>Der Median der Zeit von der Anforderung eines Containers bis zu seiner Zuteilung.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abbrüche</translation>
    </message>
    <message>
        <source>Containers killed by preemption.</source>
        <translation>Durch Preemption abgebrochene Container.</translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation>Verlorene Arbeit</translation>
    </message>
    <message>
        <source>Memory times run time of the containers that were killed, given back after a warning, or lost with their node or their master.</source>
        <translation>Speicher mal Laufzeit der Container, die abgebrochen, nach einer Warnung zurückgegeben oder mit ihrem Knoten oder Master verloren wurden.</translation>
    </message>
    <message>
        <source>Last finish</source>
        <translation>Letztes Ende</translation>
    </message>
    <message>
        <source>When the last application finished.</source>
        <translation>Wann die letzte Anwendung fertig wurde.</translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation>Knotenlokal</translation>
    </message>
    <message>
        <source>The share of the tasks&apos; containers that were placed on a preferred node.</source>
        <translation>Der Anteil der Task-Container, die auf einem bevorzugten Knoten platziert wurden.</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>The mean share of the cluster&apos;s memory in use, until the run ends.</source>
        <translation>Der mittlere belegte Anteil des Cluster-Speichers bis zum Ende des Laufs.</translation>
    </message>
    <message>
        <source>Memory-seconds</source>
        <translation>Speichersekunden</translation>
    </message>
    <message>
        <source>Memory times the time for which it was held.</source>
        <translation>Speicher mal die Zeit, die er belegt war.</translation>
    </message>
    <message>
        <source>%1 GiB·h</source>
        <translation>%1 GiB·h</translation>
    </message>
    <message>
        <source>%1 GiB·s</source>
        <translation>%1 GiB·s</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>no decision</source>
        <translation>keine Entscheidung</translation>
    </message>
    <message>
        <source>%1 is accepted</source>
        <translation>%1 wird angenommen</translation>
    </message>
    <message>
        <source>%1 is rejected</source>
        <translation>%1 wird abgelehnt</translation>
    </message>
    <message>
        <source>%1 passes the master limits</source>
        <translation>%1 passiert die Master-Limits</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3</source>
        <translation>%1 bekommt %2 auf %3</translation>
    </message>
    <message>
        <source>%1 reserves %2</source>
        <translation>%1 reserviert %2</translation>
    </message>
    <message>
        <source>%1 gives up its reservation of %2</source>
        <translation>%1 gibt die Reservierung von %2 auf</translation>
    </message>
    <message>
        <source>%1 is warned about %2</source>
        <translation>%1 wird wegen %2 gewarnt</translation>
    </message>
    <message>
        <source>%1 of %2 becomes killable</source>
        <translation>%1 von %2 wird abbrechbar</translation>
    </message>
    <message>
        <source>%1 loses %2 to preemption</source>
        <translation>%1 verliert %2 durch Preemption</translation>
    </message>
    <message>
        <source>%1 of %2 ends with status %3</source>
        <translation>%1 von %2 endet mit Status %3</translation>
    </message>
    <message>
        <source>an attempt of %1 ends</source>
        <translation>ein Versuch von %1 endet</translation>
    </message>
    <message>
        <source>Nothing changes: every decision is the same.</source>
        <translation>Nichts ändert sich: Jede Entscheidung ist gleich.</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>%1 verliert.</translation>
    </message>
    <message>
        <source>%1 lose.</source>
        <translation>%1 verlieren.</translation>
    </message>
    <message>
        <source>Nobody loses or gains notably.</source>
        <translation>Niemand verliert oder gewinnt nennenswert.</translation>
    </message>
    <message>
        <source>Nobody loses.</source>
        <translation>Niemand verliert.</translation>
    </message>
    <message>
        <source>%1 gains.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>%1 gain.</source>
        <translation>%1 gewinnen.</translation>
    </message>
    <message>
        <source>No queue gains.</source>
        <translation>Keine Queue gewinnt.</translation>
    </message>
    <message>
        <source>Its median application takes %1 instead of %2.</source>
        <translation>Ihre Anwendungen brauchen im Median %1 statt %2.</translation>
    </message>
    <message>
        <source>Its slowest applications take %1 instead of %2.</source>
        <translation>Ihre langsamsten Anwendungen brauchen %1 statt %2.</translation>
    </message>
    <message>
        <source>Its 95th-percentile wait is %1 instead of %2.</source>
        <translation>Ihre Wartezeit im 95. Perzentil ist %1 statt %2.</translation>
    </message>
    <message>
        <source>Its median wait is %1 instead of %2.</source>
        <translation>Ihre Wartezeit ist im Median %1 statt %2.</translation>
    </message>
    <message>
        <source>Its lost work is %1 instead of %2.</source>
        <translation>Ihre verlorene Arbeit ist %1 statt %2.</translation>
    </message>
    <message>
        <source>%1 in %2 no longer finishes.</source>
        <translation>%1 in %2 wird nicht mehr fertig.</translation>
    </message>
    <message>
        <source>%1 in %2 now finishes.</source>
        <translation>%1 in %2 wird jetzt fertig.</translation>
    </message>
    <message>
        <source>%1 in %2 loses most: it takes %3 instead of %4.</source>
        <translation>%1 in %2 verliert am meisten: %3 statt %4.</translation>
    </message>
    <message>
        <source>%1 in %2 gains most: it takes %3 instead of %4.</source>
        <translation>%1 in %2 gewinnt am meisten: %3 statt %4.</translation>
    </message>
    <message>
        <source>The added application %1 takes %2.</source>
        <translation>Die hinzugefügte Anwendung %1 braucht %2.</translation>
    </message>
    <message>
        <source>The added application %1 does not finish.</source>
        <translation>Die hinzugefügte Anwendung %1 wird nicht fertig.</translation>
    </message>
    <message>
        <source>No decision differs.</source>
        <translation>Keine Entscheidung weicht ab.</translation>
    </message>
    <message>
        <source>The first decision that differs is at %1. Baseline: %2. Variant: %3.</source>
        <translation>Die erste abweichende Entscheidung fällt um %1. Basis: %2. Variante: %3.</translation>
    </message>
    <message>
        <source>The recording holds no work after this moment, so the baseline&apos;s error is unknown.</source>
        <translation>Die Aufzeichnung enthält nach diesem Zeitpunkt keine Arbeit, daher ist der Fehler der Basis unbekannt.</translation>
    </message>
    <message>
        <source>The baseline runs work in %1 while the recording has none there.</source>
        <translation>Die Basis führt Arbeit in %1 aus, während die Aufzeichnung dort keine hat.</translation>
    </message>
    <message>
        <source>The baseline matches the recording in every queue&apos;s memory-seconds.</source>
        <translation>Die Basis stimmt in den Speichersekunden jeder Queue mit der Aufzeichnung überein.</translation>
    </message>
    <message>
        <source>The baseline&apos;s largest error against the recording is %1, in the memory-seconds of %2.</source>
        <translation>Der größte Fehler der Basis gegenüber der Aufzeichnung ist %1, in den Speichersekunden von %2.</translation>
    </message>
    <message>
        <source>Figures are means of %1 seeds, with their range.</source>
        <translation>Die Kennzahlen sind Mittelwerte aus %1 Seeds, mit ihrer Spanne.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) added</source>
        <translation>
            <numerusform>%Ln Knoten hinzugefügt</numerusform>
            <numerusform>%Ln Knoten hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) removed</source>
        <translation>
            <numerusform>%Ln Knoten entfernt</numerusform>
            <numerusform>%Ln Knoten entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 submitted to %2</source>
        <translation>%1 in %2 eingereicht</translation>
    </message>
    <message>
        <source>yarn rmadmin -refreshQueues is enough: no restart is needed.</source>
        <translation>yarn rmadmin -refreshQueues genügt: Ein Neustart ist nicht nötig.</translation>
    </message>
    <message>
        <source>refreshQueues is not enough: the ResourceManager must be restarted.</source>
        <translation>refreshQueues genügt nicht: Der ResourceManager muss neu gestartet werden.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2.</source>
        <translation>Basis %1, Variante %2.</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: better.</source>
        <translation>Basis %1, Variante %2: besser.</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: worse.</source>
        <translation>Basis %1, Variante %2: schlechter.</translation>
    </message>
    <message numerus="yes">
        <source>No queue loses as a whole, but %Ln application(s) do.</source>
        <translation>
            <numerusform>Keine Queue verliert als Ganzes, aber %Ln Anwendung schon.</numerusform>
            <numerusform>Keine Queue verliert als Ganzes, aber %Ln Anwendungen schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish later.</source>
        <translation>
            <numerusform>%Ln Anwendung wird später fertig.</numerusform>
            <numerusform>%Ln Anwendungen werden später fertig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish sooner.</source>
        <translation>
            <numerusform>%Ln Anwendung wird früher fertig.</numerusform>
            <numerusform>%Ln Anwendungen werden früher fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>the ResourceManager restarts</source>
        <translation>der ResourceManager startet neu</translation>
    </message>
    <message>
        <source>Its count of unfinished applications is %1 instead of %2.</source>
        <translation>Ihre Zahl unfertiger Anwendungen ist %1 statt %2.</translation>
    </message>
    <message>
        <source>Preemption kills %1 of its containers instead of %2.</source>
        <translation>Preemption bricht %1 ihrer Container ab statt %2.</translation>
    </message>
    <message>
        <source>%1 in %2 takes %3 instead of %4.</source>
        <translation>%1 in %2 braucht %3 statt %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more queue(s)</source>
        <translation>
            <numerusform>%Ln weitere Queue</numerusform>
            <numerusform>%Ln weitere Queues</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Do not rely on this verdict: the baseline does not repeat the recording.</source>
        <translation>Verlassen Sie sich nicht auf dieses Urteil: Die Basis gibt die Aufzeichnung nicht wieder.</translation>
    </message>
    <message>
        <source>This verdict is unchecked: the recording holds no work after this moment, so every duration is a guess and nothing new arrives. Fork earlier for a firmer one.</source>
        <translation>Dieses Urteil ist ungeprüft: Die Aufzeichnung enthält nach diesem Zeitpunkt keine Arbeit, daher ist jede Dauer geschätzt, und nichts Neues trifft ein. Zweigen Sie für ein festeres früher ab.</translation>
    </message>
    <message>
        <source>This verdict is rough: most tasks did not end within the recording, so their durations are guesses. A longer recording gives a firmer one.</source>
        <translation>Dieses Urteil ist grob: Die meisten Tasks endeten nicht innerhalb der Aufzeichnung, daher sind ihre Dauern geschätzt. Eine längere Aufzeichnung ergibt ein festeres.</translation>
    </message>
    <message>
        <source>A container in this queue can have at most %L1 MiB and %2 vcores.</source>
        <translation>Ein Container in dieser Queue kann höchstens %L1 MiB und %2 vCores haben.</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 combinations.</source>
        <translation>Eine Wertereihe kann höchstens %L1 Kombinationen haben.</translation>
    </message>
    <message>
        <source>Hadoop would refuse %L1 of the %L2 combinations, so they are left out.</source>
        <translation>Hadoop würde %L1 der %L2 Kombinationen ablehnen, daher werden sie weggelassen.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Only this application: its id, number or name.</source>
        <translation>Nur diese Anwendung: ihre ID, Nummer oder ihr Name.</translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation>Die Antwort als JSON ausgeben.</translation>
    </message>
    <message>
        <source>The recording has no applications.</source>
        <translation>Die Aufzeichnung hat keine Anwendungen.</translation>
    </message>
    <message>
        <source>There is no application “%1”. The recording has %2 to %3.</source>
        <translation>Es gibt keine Anwendung „%1“. Die Aufzeichnung hat %2 bis %3.</translation>
    </message>
    <message>
        <source>Fixes are tried for the first %1 applications. Ask about another with --application.</source>
        <translation>Abhilfen werden für die ersten %1 Anwendungen erprobt. Fragen Sie mit --application nach einer anderen.</translation>
    </message>
    <message>
        <source>Nothing waits at %1.</source>
        <translation>Um %1 wartet nichts.</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Außerdem: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation>Eine Aufzeichnung oder die Adresse eines ResourceManagers.</translation>
    </message>
    <message>
        <source>This offset or date, not the end.</source>
        <translation>Dieser Abstand oder dieses Datum, nicht das Ende.</translation>
    </message>
    <message>
        <source>Why this container ended.</source>
        <translation>Warum dieser Container endete.</translation>
    </message>
    <message>
        <source>What deserves attention, ranked.</source>
        <translation>Was Aufmerksamkeit verdient, nach Rang.</translation>
    </message>
    <message>
        <source>What changed from this time until --at.</source>
        <translation>Was sich von dieser Zeit bis --at geändert hat.</translation>
    </message>
    <message>
        <source>Ask one question: --application, --container, --findings or --from.</source>
        <translation>Stellen Sie eine Frage: --application, --container, --findings oder --from.</translation>
    </message>
    <message>
        <source>“%1” is later than --at.</source>
        <translation>„%1“ liegt nach --at.</translation>
    </message>
    <message>
        <source>“%1” is submitted only later, at %2.</source>
        <translation>„%1“ wird erst später eingereicht, um %2.</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop meldet: %1</translation>
    </message>
    <message>
        <source>No master waits at %1. The source does not tell what running applications ask for.</source>
        <translation>Um %1 wartet kein Master. Die Quelle nennt nicht, was laufende Anwendungen anfordern.</translation>
    </message>
    <message>
        <source>%1 was rejected.</source>
        <translation>%1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it has ended (%3).</source>
        <translation>%1 wartet um %2 nicht: Sie ist beendet (%3).</translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it asks for nothing.</source>
        <translation>%1 wartet um %2 nicht: Sie fordert nichts an.</translation>
    </message>
    <message>
        <source>The source does not tell what %1 asks for at %2.</source>
        <translation>Die Quelle nennt nicht, was %1 um %2 anfordert.</translation>
    </message>
    <message>
        <source>Reconstructed by our engine from what was observed at %1 UTC.</source>
        <translation>Von unserer Engine aus dem rekonstruiert, was um %1 UTC beobachtet wurde.</translation>
    </message>
    <message>
        <source>No findings at %1.</source>
        <translation>Keine Befunde um %1.</translation>
    </message>
    <message>
        <source>Not enough alone: %1</source>
        <translation>Genügt allein nicht: %1</translation>
    </message>
</context>
<context>
    <name>WindowOptions</name>
    <message>
        <source>&quot;%1&quot; is not a size from %2x%3 to %4x%5.</source>
        <translation>„%1“ ist keine Größe von %2x%3 bis %4x%5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation>„%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Draw the window to a file and exit. Needs no display.</source>
        <translation>Das Fenster in eine Datei zeichnen und beenden. Braucht keine Anzeige.</translation>
    </message>
    <message>
        <source>Go to this time and pause. A screenshot shows the end without it.</source>
        <translation>Zu dieser Zeit springen und pausieren. Ohne sie zeigt ein Screenshot das Ende.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light oder dark.</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation>Die Größe des Fensters, etwa 1366x768.</translation>
    </message>
    <message>
        <source>Then select what Find would: an id, a name, a node or a queue.</source>
        <translation>Dann auswählen, was die Suche fände: eine ID, einen Namen, einen Knoten oder eine Queue.</translation>
    </message>
    <message>
        <source>Then mark the range from this time, and show what changed.</source>
        <translation>Dann den Bereich ab dieser Zeit markieren und zeigen, was sich geändert hat.</translation>
    </message>
    <message>
        <source>The arrangement of the views: %1.</source>
        <translation>Die Anordnung der Ansichten: %1.</translation>
    </message>
    <message>
        <source>Show this preemption round, or “next”, in the Debug layout.</source>
        <translation>Diese Preemption-Runde oder „next“ im Layout „Debug“ zeigen.</translation>
    </message>
    <message>
        <source>Stand at this step of it, such as size, 4 or share:2.</source>
        <translation>Bei diesem Schritt davon stehen, etwa size, 4 oder share:2.</translation>
    </message>
    <message>
        <source>Draw the what-if of this setting, forked --at.</source>
        <translation>Das Was-wäre-wenn dieser Einstellung zeichnen, abgezweigt bei --at.</translation>
    </message>
    <message>
        <source>Draw the what-if of a sweep.</source>
        <translation>Das Was-wäre-wenn einer Wertereihe zeichnen.</translation>
    </message>
    <message>
        <source>It needs --round.</source>
        <translation>Das braucht --round.</translation>
    </message>
    <message>
        <source>This is for --screenshot. In the window, press What if.</source>
        <translation>Das gilt für --screenshot. Drücken Sie im Fenster „Was wäre, wenn“.</translation>
    </message>
</context>
<context>
    <name>yarnscope::AddNodesDialog</name>
    <message>
        <source>Add nodes</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>They join the cluster now, empty.</source>
        <translation>Sie treten dem Cluster jetzt bei, leer.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>Speicher je Stück</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>vCores je Stück</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
</context>
<context>
    <name>yarnscope::ApplicationTable</name>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>No application has been submitted by this time.</source>
        <translation>Bis zu dieser Zeit wurde keine Anwendung eingereicht.</translation>
    </message>
    <message>
        <source>This source names no application by this time.</source>
        <translation>Diese Quelle nennt bis zu dieser Zeit keine Anwendung.</translation>
    </message>
</context>
<context>
    <name>yarnscope::AssumptionsPage</name>
    <message>
        <source>What was assumed</source>
        <translation>Was angenommen wurde</translation>
    </message>
    <message>
        <source>The baseline against the recording</source>
        <translation>Die Basis gegenüber der Aufzeichnung</translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation>Nichts musste angenommen werden.</translation>
    </message>
    <message>
        <source>A simulation is forked exactly.</source>
        <translation>Eine Simulation wird exakt abgezweigt.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
</context>
<context>
    <name>yarnscope::Banner</name>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>yarnscope::BreakpointDialog</name>
    <message>
        <source>Add a breakpoint</source>
        <translation>Haltepunkt hinzufügen</translation>
    </message>
    <message>
        <source>Running forwards or backwards stops where it is hit.</source>
        <translation>Ein Lauf vorwärts oder rückwärts hält an, wo er zutrifft.</translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation>Eine Runde hat Opfer</translation>
    </message>
    <message>
        <source>A queue loses a container</source>
        <translation>Eine Queue verliert einen Container</translation>
    </message>
    <message>
        <source>An application loses a container</source>
        <translation>Eine Anwendung verliert einen Container</translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation>Ein Master wird gewählt</translation>
    </message>
    <message>
        <source>A queue is starved for so long</source>
        <translation>Eine Queue ist so lange unterversorgt</translation>
    </message>
    <message>
        <source>A time is reached</source>
        <translation>Eine Zeit ist erreicht</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Anhalten bei</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>yarnscope::BreakpointList</name>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message numerus="yes">
        <source>%1: hit %Ln time(s) so far. Click to switch it off or on; Delete removes it.</source>
        <translation>
            <numerusform>%1: bisher %Ln-mal getroffen. Ein Klick schaltet ihn aus oder ein; Entf entfernt ihn.</numerusform>
            <numerusform>%1: bisher %Ln-mal getroffen. Ein Klick schaltet ihn aus oder ein; Entf entfernt ihn.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove the Breakpoint</source>
        <translation>Haltepunkt &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>yarnscope::CastList</name>
    <message>
        <source>Live applications</source>
        <translation>Aktive Anwendungen</translation>
    </message>
    <message>
        <source>attempt %1 waits</source>
        <translation>Versuch %1 wartet</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>wartet seit %1</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>%1, wants %2 more</source>
        <translation>%1, will %2 mehr</translation>
    </message>
    <message>
        <source>No application is running.</source>
        <translation>Keine Anwendung läuft.</translation>
    </message>
    <message>
        <source>More: %1 running, %2 waiting</source>
        <translation>Weitere: %1 laufend, %2 wartend</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChangePage</name>
    <message>
        <source>The change as XML</source>
        <translation>Die Änderung als XML</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Einstellung weicht ab.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Als %1 gespeichert</translation>
    </message>
    <message>
        <source>Save the Change</source>
        <translation>Änderung speichern</translation>
    </message>
    <message>
        <source>Hadoop configuration (*.xml)</source>
        <translation>Hadoop-Konfiguration (*.xml)</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Containers are counted from %1 to %2.</source>
        <translation>Container werden von %1 bis %2 gezählt.</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartView</name>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>What each queue holds, with the limits of the lowest one</source>
        <translation>Was jede Queue hält, mit den Grenzen der untersten</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>What each queue asks for and does not have yet</source>
        <translation>Was jede Queue anfordert und noch nicht hat</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>What each queue has reserved on nodes that are too full</source>
        <translation>Was jede Queue auf zu vollen Knoten reserviert hat</translation>
    </message>
    <message>
        <source>Short of ideal</source>
        <translation>Unter Ideal</translation>
    </message>
    <message>
        <source>How far each queue is below its ideal share, and containers warned, killed and spared</source>
        <translation>Wie weit jede Queue unter ihrem Idealanteil liegt, sowie gewarnte, abgebrochene und verschonte Container</translation>
    </message>
    <message>
        <source>Ideal and used</source>
        <translation>Ideal und belegt</translation>
    </message>
    <message>
        <source>The ideal share and the use of the selected queue, or of the one that was shortest</source>
        <translation>Idealanteil und Belegung der gewählten Queue oder der mit dem größten Rückstand</translation>
    </message>
    <message>
        <source>By locality</source>
        <translation>Nach Lokalität</translation>
    </message>
    <message>
        <source>Containers allocated per second: node-local, rack-local and off-switch</source>
        <translation>Zugeteilte Container pro Sekunde: knotenlokal, racklokal und off-switch</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>Abgeholt</translation>
    </message>
    <message>
        <source>Containers allocated per second, and acquired by their masters</source>
        <translation>Container, die pro Sekunde zugeteilt und von ihren Mastern abgeholt werden</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>Diagramm als Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG…</source>
        <translation>Diagramm als PNG oder SVG speichern…</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartsPanel</name>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation>Ressourcentyp</translation>
    </message>
    <message>
        <source>The resource that the charts show</source>
        <translation>Die Ressource, die die Diagramme zeigen</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vCores</translation>
    </message>
    <message>
        <source>Allocations per second in %1</source>
        <translation>Zuteilungen pro Sekunde in %1</translation>
    </message>
    <message>
        <source>Allocations per second</source>
        <translation>Zuteilungen pro Sekunde</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChoiceDialog</name>
    <message>
        <source>Kill an application</source>
        <translation>Anwendung abbrechen</translation>
    </message>
    <message>
        <source>It ends now, with all its containers.</source>
        <translation>Sie endet jetzt, mit all ihren Containern.</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Anwendung abbrechen</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Restore a node</source>
        <translation>Knoten zurückholen</translation>
    </message>
    <message>
        <source>It registers again now, empty.</source>
        <translation>Er registriert sich jetzt erneut, leer.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>There is none to choose.</source>
        <translation>Es gibt nichts zu wählen.</translation>
    </message>
</context>
<context>
    <name>yarnscope::Classroom</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation>&amp;Neues Szenario…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>Als Szenari&amp;o speichern…</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>Szenarien (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>yarnscope::ClusterList</name>
    <message>
        <source>Give a ResourceManager&apos;s address. Nothing on the cluster is changed.</source>
        <translation>Geben Sie die Adresse eines ResourceManagers an. Am Cluster wird nichts geändert.</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Watch a cluster</source>
        <translation>Cluster beobachten</translation>
    </message>
</context>
<context>
    <name>yarnscope::ConnectDialog</name>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>Mit einem Cluster verbinden</translation>
    </message>
    <message>
        <source>yarnscope only reads. Kerberos uses the ticket that you have from kinit.</source>
        <translation>yarnscope liest nur. Kerberos verwendet Ihr Ticket von kinit.</translation>
    </message>
    <message>
        <source>Saved cluster</source>
        <translation>Gespeicherter Cluster</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>http://rm1:8088, http://rm2:8088, or a gateway&apos;s base path</source>
        <translation>http://rm1:8088, http://rm2:8088 oder Basispfad eines Gateways</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>yarn-site.xml; capacity-scheduler.xml</source>
        <translation>yarn-site.xml; capacity-scheduler.xml</translation>
    </message>
    <message>
        <source>A yarn-site.xml fills in the addresses. A capacity-scheduler.xml tells what HTTP does not.</source>
        <translation>Eine yarn-site.xml trägt die Adressen ein. Eine capacity-scheduler.xml nennt, was HTTP nicht nennt.</translation>
    </message>
    <message>
        <source>Configuration files</source>
        <translation>Konfigurationsdateien</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Certificates in PEM form, for https</source>
        <translation>Zertifikate im PEM-Format, für https</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>For simple authentication or a gateway</source>
        <translation>Für einfache Authentifizierung oder ein Gateway</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>For a gateway; never saved</source>
        <translation>Für ein Gateway; wird nie gespeichert</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Such as 6h; 15m if the log can be read</source>
        <translation>Etwa 6h; 15m, wenn das Log lesbar ist</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>A name, if you want to keep these settings</source>
        <translation>Ein Name, um diese Einstellungen zu behalten</translation>
    </message>
    <message>
        <source>Timeline server</source>
        <translation>Timeline-Server</translation>
    </message>
    <message>
        <source>http://host:8188, for looking back</source>
        <translation>http://host:8188, für den Rückblick</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>http://host:port, socks5://host:port or system</source>
        <translation>http://host:port, socks5://host:port oder system</translation>
    </message>
    <message>
        <source>JMX address</source>
        <translation>JMX-Adresse</translation>
    </message>
    <message>
        <source>If a gateway serves it apart</source>
        <translation>Falls ein Gateway es gesondert anbietet</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>Logdatei</translation>
    </message>
    <message>
        <source>Found by itself; “off” reads none</source>
        <translation>Wird selbst gefunden; „off“ liest keine</translation>
    </message>
    <message>
        <source>Log&apos;s time zone</source>
        <translation>Zeitzone des Logs</translation>
    </message>
    <message>
        <source>Worked out by itself</source>
        <translation>Wird selbst ermittelt</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>Abfrage alle</translation>
    </message>
    <message>
        <source>Request budget</source>
        <translation>Anfragebudget</translation>
    </message>
    <message>
        <source>20 a second</source>
        <translation>20 pro Sekunde</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>Aufgeben nach</translation>
    </message>
    <message>
        <source>Hadoop&apos;s rules</source>
        <translation>Hadoop-Regeln</translation>
    </message>
    <message>
        <source>Those nearest to the cluster&apos;s version</source>
        <translation>Die der nächstliegenden Version</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>Ein neuer Cluster</translation>
    </message>
    <message>
        <source>Back to the main settings</source>
        <translation>Zurück zu den Grundeinstellungen</translation>
    </message>
</context>
<context>
    <name>yarnscope::ContrastTable</name>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>gains</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>etwa gleich</translation>
    </message>
    <message>
        <source>Figures by queue</source>
        <translation>Kennzahlen nach Queue</translation>
    </message>
    <message>
        <source>Figures by application</source>
        <translation>Kennzahlen nach Anwendung</translation>
    </message>
    <message>
        <source>No application runs after this moment.</source>
        <translation>Nach diesem Zeitpunkt läuft keine Anwendung.</translation>
    </message>
</context>
<context>
    <name>yarnscope::DataTable</name>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Nothing matches the filter. Clear it to see all rows.</source>
        <translation>Nichts passt zum Filter. Leeren Sie ihn, um alle Zeilen zu sehen.</translation>
    </message>
</context>
<context>
    <name>yarnscope::Debugger</name>
    <message>
        <source>From a &amp;Victim to Its Round, and Back</source>
        <translation>Zwischen &amp;Opfer und Runde</translation>
    </message>
    <message>
        <source>To the Container&apos;s &amp;End</source>
        <translation>Zum &amp;Ende des Containers</translation>
    </message>
    <message>
        <source>Select a container that was warned or killed.</source>
        <translation>Wählen Sie einen Container, der gewarnt oder abgebrochen wurde.</translation>
    </message>
    <message>
        <source>Select a container that has ended.</source>
        <translation>Wählen Sie einen beendeten Container.</translation>
    </message>
    <message>
        <source>Select a container.</source>
        <translation>Wählen Sie einen Container aus.</translation>
    </message>
</context>
<context>
    <name>yarnscope::Documents</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save Recording…</source>
        <translation>Aufzeichnung &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save this run as a recording?</source>
        <translation>Diesen Lauf als Aufzeichnung speichern?</translation>
    </message>
    <message>
        <source>You have changed the cluster since it started. Unless you save, those changes and what came of them are lost.</source>
        <translation>Sie haben den Cluster seit dem Start verändert. Wenn Sie nicht speichern, gehen diese Änderungen und ihre Folgen verloren.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation>Aufzeichnungen (*.yarnscope)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>lauf</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Unless you save, what has been recorded of the cluster is lost.</source>
        <translation>Wenn Sie nicht speichern, geht verloren, was vom Cluster aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>the unsaved recording</source>
        <translation>ungespeicherte Aufzeichnung</translation>
    </message>
    <message>
        <source>Unless you save, the recording that was recovered is lost.</source>
        <translation>Wenn Sie nicht speichern, geht die wiederhergestellte Aufzeichnung verloren.</translation>
    </message>
    <message>
        <source>Connect to a Cl&amp;uster…</source>
        <translation>Mit Cluster &amp;verbinden…</translation>
    </message>
</context>
<context>
    <name>yarnscope::FindField</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing in this run matches.</source>
        <translation>Nichts in diesem Lauf passt.</translation>
    </message>
    <message>
        <source>Type more to see the rest.</source>
        <translation>Tippen Sie weiter, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>Find an id, name or node</source>
        <translation>ID, Name oder Knoten suchen</translation>
    </message>
</context>
<context>
    <name>yarnscope::FindingsBar</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation>Befunde werden gesucht…</translation>
    </message>
    <message>
        <source>No findings at this moment.</source>
        <translation>Derzeit keine Befunde.</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Reconstructed</source>
        <translation>Rekonstruiert</translation>
    </message>
</context>
<context>
    <name>yarnscope::ForecastStrip</name>
    <message>
        <source>Reconstructed</source>
        <translation>Rekonstruiert</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Our engine, run on what was observed</source>
        <translation>Unsere Engine, gerechnet mit dem Beobachteten</translation>
    </message>
</context>
<context>
    <name>yarnscope::FormDialog</name>
    <message>
        <source>This must not be empty.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>yarnscope::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
</context>
<context>
    <name>yarnscope::Interventions</name>
    <message>
        <source>Submit an &amp;Application…</source>
        <translation>&amp;Anwendung einreichen…</translation>
    </message>
    <message>
        <source>&amp;Lose a Node…</source>
        <translation>Knoten&amp;verlust…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Change</source>
        <translation>Änderung &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Queues…</source>
        <translation>&amp;Queues…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Kill an Application…</source>
        <translation>Anwendung a&amp;bbrechen…</translation>
    </message>
    <message>
        <source>Add &amp;Nodes…</source>
        <translation>Knoten &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Restore a Node…</source>
        <translation>Knoten &amp;zurückholen…</translation>
    </message>
    <message>
        <source>Restart the Resource&amp;Manager</source>
        <translation>Resource&amp;Manager neu starten</translation>
    </message>
    <message>
        <source>Chan&amp;ge</source>
        <translation>Än&amp;dern</translation>
    </message>
</context>
<context>
    <name>yarnscope::KillTable</name>
    <message>
        <source>Killed</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation>Verlorene Arbeit</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Looking for preempted containers…</source>
        <translation>Verdrängte Container werden gesucht…</translation>
    </message>
    <message>
        <source>This source does not tell which containers were preempted.</source>
        <translation>Diese Quelle sagt nicht, welche Container verdrängt wurden.</translation>
    </message>
    <message>
        <source>No container has been preempted by this time.</source>
        <translation>Bis zu diesem Zeitpunkt wurde kein Container verdrängt.</translation>
    </message>
</context>
<context>
    <name>yarnscope::LaneView</name>
    <message>
        <source>Container timeline</source>
        <translation>Container-Zeitleiste</translation>
    </message>
    <message>
        <source>Previous container</source>
        <translation>Voriger Container</translation>
    </message>
    <message>
        <source>Next container</source>
        <translation>Nächster Container</translation>
    </message>
    <message>
        <source>Lane above</source>
        <translation>Spur darüber</translation>
    </message>
    <message>
        <source>Lane below</source>
        <translation>Spur darunter</translation>
    </message>
    <message>
        <source>Unfold or fold the lanes</source>
        <translation>Spuren auf- oder zuklappen</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation>Noch wurde nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>No node has registered yet</source>
        <translation>Noch hat sich kein Knoten registriert</translation>
    </message>
    <message>
        <source>No application held a container in this period</source>
        <translation>In diesem Zeitraum hielt keine Anwendung einen Container</translation>
    </message>
    <message>
        <source>This source names no container in this period</source>
        <translation>Diese Quelle nennt in diesem Zeitraum keinen Container</translation>
    </message>
    <message>
        <source>Save the timeline as PNG…</source>
        <translation>Zeitleiste als PNG speichern…</translation>
    </message>
    <message>
        <source>No container is known to have been preempted in this period</source>
        <translation>In diesem Zeitraum ist kein verdrängter Container bekannt</translation>
    </message>
    <message>
        <source>Copy the lanes in view as a table</source>
        <translation>Sichtbare Spuren als Tabelle kopieren</translation>
    </message>
</context>
<context>
    <name>yarnscope::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Reopen the window in this language?</source>
        <translation>Das Fenster in dieser Sprache neu öffnen?</translation>
    </message>
    <message>
        <source>That closes what is open. Otherwise the language changes at the next start.</source>
        <translation>Das schließt, was geöffnet ist. Sonst wechselt die Sprache beim nächsten Start.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Neu öffnen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>yarnscope::Layouts</name>
    <message>
        <source>&amp;Monitor</source>
        <translation>&amp;Monitor</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Lehre</translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation>De&amp;bug</translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonPanel</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Skip Ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonText</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>yarnscope::LoadingPage</name>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>yarnscope::LoseNodeDialog</name>
    <message>
        <source>Lose a node</source>
        <translation>Knoten verlieren</translation>
    </message>
    <message>
        <source>It leaves the cluster now. Its containers end, and their masters ask again.</source>
        <translation>Er verlässt den Cluster jetzt. Seine Container enden, und ihre Master fordern erneut an.</translation>
    </message>
    <message>
        <source>Lose Node</source>
        <translation>Knoten verlieren</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>No node has this name.</source>
        <translation>Kein Knoten hat diesen Namen.</translation>
    </message>
    <message>
        <source>This node is already lost.</source>
        <translation>Dieser Knoten ist schon verloren.</translation>
    </message>
</context>
<context>
    <name>yarnscope::MainMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>La&amp;uf</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Suc&amp;hen</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>In the charts and the timeline</source>
        <translation>In den Diagrammen und der Zeitleiste</translation>
    </message>
    <message>
        <source>Open &amp;Lesson</source>
        <translation>&amp;Lektion öffnen</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Debu&amp;ggen</translation>
    </message>
    <message>
        <source>Run and change</source>
        <translation>Ausführen und ändern</translation>
    </message>
    <message>
        <source>Lessons and scenarios</source>
        <translation>Lektionen und Szenarien</translation>
    </message>
    <message>
        <source>Layouts and the round stepper</source>
        <translation>Layouts und Rundenschritte</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>In other views</source>
        <translation>In anderen Ansichten</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>yarnscope::MetricsTable</name>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation>Zu dieser Zeit gibt es keine Queue.</translation>
    </message>
</context>
<context>
    <name>yarnscope::NewScenarioDialog</name>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>It is saved as one small file, and then runs. You can go on changing it.</source>
        <translation>Es wird als eine kleine Datei gespeichert und läuft dann. Sie können es weiter ändern.</translation>
    </message>
    <message>
        <source>Save and Run…</source>
        <translation>Speichern und starten…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>My cluster</source>
        <translation>Mein Cluster</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>Speicher je Stück</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>vCores je Stück</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Add Nodes</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>In queue</source>
        <translation>In Queue</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vCores</translation>
    </message>
    <message>
        <source>Each runs for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Add an Application</source>
        <translation>Anwendung hinzufügen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Groups of nodes</source>
        <translation>Knotengruppen</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Each application needs a name of its own.</source>
        <translation>Jede Anwendung braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Name one of the queues above that has none inside it.</source>
        <translation>Nennen Sie eine der obigen Queues, die keine weiteren enthält.</translation>
    </message>
    <message>
        <source>Each application needs a user.</source>
        <translation>Jede Anwendung braucht einen Benutzer.</translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeMap</name>
    <message>
        <source>Node map</source>
        <translation>Knotenkarte</translation>
    </message>
    <message>
        <source>largest free block %1</source>
        <translation>größter freier Block %1</translation>
    </message>
    <message>
        <source>No node has registered at this time.</source>
        <translation>Zu dieser Zeit hat sich kein Knoten registriert.</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>Verloren um %1</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>%1 reserviert</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Out of the cluster since %1</source>
        <translation>Seit %1 nicht im Cluster</translation>
    </message>
    <message>
        <source>This source names no node at this time.</source>
        <translation>Diese Quelle nennt zu dieser Zeit keinen Knoten.</translation>
    </message>
    <message>
        <source>use not known</source>
        <translation>Belegung unbekannt</translation>
    </message>
    <message>
        <source>%1 warned in all</source>
        <translation>insgesamt %1 gewarnt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln Rack</numerusform>
            <numerusform>%Ln Racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see all racks (Backspace)</source>
        <translation>Klicken, um alle Racks zu sehen (Rücktaste)</translation>
    </message>
    <message>
        <source>Click a rack to see its nodes (Enter)</source>
        <translation>Ein Rack anklicken, um seine Knoten zu sehen (Eingabetaste)</translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeStage</name>
    <message>
        <source>Nodes and their containers</source>
        <translation>Knoten und ihre Container</translation>
    </message>
    <message>
        <source>%1 warned, %2 left</source>
        <translation>%1 gewarnt, noch %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>First %1 of %2 nodes</source>
        <translation>Die ersten %1 von %2 Knoten</translation>
    </message>
    <message>
        <source>In all: node-local %1 · rack-local %2 · off-switch %3</source>
        <translation>Insgesamt: knotenlokal %1 · racklokal %2 · off-switch %3</translation>
    </message>
    <message>
        <source>Warned %1 · killed %2</source>
        <translation>Gewarnt %1 · abgebrochen %2</translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation>Preemption ist aus</translation>
    </message>
    <message>
        <source>%1, exclusive</source>
        <translation>%1, exklusiv</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1, geteilt</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>vcores free: %1</source>
        <translation>vCores frei: %1</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>Der Cluster hat keine Knoten.</translation>
    </message>
    <message>
        <source>A block is a container, ★ a master</source>
        <translation>Ein Block ist ein Container, ★ ein Master</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>a count</comment>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>%1 reserviert</translation>
    </message>
</context>
<context>
    <name>yarnscope::OverviewStrip</name>
    <message>
        <source>Overview of the whole run</source>
        <translation>Übersicht über den ganzen Lauf</translation>
    </message>
    <message>
        <source>Memory in use, and a tick for each preemption.
Drag to choose what is shown; double-click for all.</source>
        <translation>Belegter Speicher und ein Strich für jede Preemption.
Ziehen wählt den Ausschnitt; ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
</context>
<context>
    <name>yarnscope::PaneMenu</name>
    <message>
        <source>&amp;Pane</source>
        <translation>Be&amp;reich</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>&amp;Vorheriger Bereich</translation>
    </message>
    <message>
        <source>&amp;Move to the Next Side</source>
        <translation>An die nächste &amp;Seite verschieben</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>&amp;Breiter</translation>
    </message>
    <message>
        <source>N&amp;arrower</source>
        <translation>Sch&amp;maler</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>&amp;Höher</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>Nie&amp;driger</translation>
    </message>
</context>
<context>
    <name>yarnscope::PictureView</name>
    <message>
        <source>Picture of the step</source>
        <translation>Bild des Schritts</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>accepted in this pass</source>
        <translation>in diesem Durchgang angenommen</translation>
    </message>
    <message>
        <source>M</source>
        <comment>a master</comment>
        <translation>M</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueBars</name>
    <message>
        <source>Queue bars</source>
        <translation>Queue-Balken</translation>
    </message>
    <message>
        <source>guarantee %1</source>
        <translation>Garantie %1</translation>
    </message>
    <message>
        <source>user limit %1</source>
        <translation>Benutzerlimit %1</translation>
    </message>
    <message>
        <source>maximum %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>masters %1</source>
        <translation>Master %1</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>vcores</source>
        <translation>vCores</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueDelegate</name>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>max. %1</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueModel</name>
    <message>
        <source>%1
Used: %2
Guaranteed: %3
Maximum: %4</source>
        <translation>%1
Belegt: %2
Garantiert: %3
Maximum: %4</translation>
    </message>
    <message>
        <source>unknown queue</source>
        <translation>unbekannte Queue</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueTree</name>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation>Zu dieser Zeit gibt es keine Queue.</translation>
    </message>
    <message>
        <source>Filter the queues</source>
        <translation>Queues filtern</translation>
    </message>
    <message>
        <source>Filter by path</source>
        <translation>Nach Pfad filtern</translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation>Keine Queue passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesDialog</name>
    <message>
        <source>Change the queues</source>
        <translation>Queues ändern</translation>
    </message>
    <message>
        <source>The queues are refreshed now. As in Hadoop, the capacities of siblings add up to 100, and a queue is stopped before it can be removed.</source>
        <translation>Die Queues werden jetzt neu geladen. Wie in Hadoop ergeben die Kapazitäten von Geschwistern zusammen 100, und eine Queue muss gestoppt sein, bevor sie entfernt werden kann.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesEditor</name>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Capacity %</source>
        <translation>Kapazität %</translation>
    </message>
    <message>
        <source>Maximum %</source>
        <translation>Maximum %</translation>
    </message>
    <message>
        <source>User-limit factor</source>
        <translation>Benutzerfaktor</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Min. user limit %</source>
        <translation>Min. Benutzerlimit %</translation>
    </message>
    <message>
        <source>Master share</source>
        <translation>Master-Anteil</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Add a Queue</source>
        <translation>Queue hinzufügen</translation>
    </message>
</context>
<context>
    <name>yarnscope::RecoveryBar</name>
    <message>
        <source>Unsaved recording</source>
        <translation>Ungespeicherte Aufzeichnung</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>It will be offered again at the next start.</source>
        <translation>Sie wird beim nächsten Start wieder angeboten.</translation>
    </message>
    <message>
        <source>A recording was not saved when yarnscope stopped unexpectedly (%1).</source>
        <translation>Eine Aufzeichnung wurde nicht gespeichert, als yarnscope unerwartet endete (%1).</translation>
    </message>
    <message>
        <source>“%1” was not saved when yarnscope stopped unexpectedly (%2).</source>
        <translation>„%1“ wurde nicht gespeichert, als yarnscope unerwartet endete (%2).</translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportDialog</name>
    <message numerus="yes">
        <source>Copy gives %Ln more note(s).</source>
        <translation>
            <numerusform>Die Kopie enthält %Ln weiteren Hinweis.</numerusform>
            <numerusform>Die Kopie enthält %Ln weitere Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Source Report</source>
        <translation>Quellenbericht</translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportStrip</name>
    <message>
        <source>Source report</source>
        <translation>Quellenbericht</translation>
    </message>
</context>
<context>
    <name>yarnscope::ResultView</name>
    <message>
        <source>Trade-off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>XML diff</source>
        <translation>XML-Diff</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by name or queue</source>
        <translation>Nach Name oder Queue filtern</translation>
    </message>
    <message>
        <source>Assumptions (%1)</source>
        <translation>Annahmen (%1)</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG…</source>
        <translation>Diagramm als PNG oder SVG speichern…</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundListView</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Planned on a copy</source>
        <translation>An einer Kopie geplant</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundStepper</name>
    <message>
        <source>There is no earlier round.</source>
        <translation>Es gibt keine frühere Runde.</translation>
    </message>
    <message>
        <source>There is no later round.</source>
        <translation>Es gibt keine spätere Runde.</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>hier geändert</translation>
    </message>
    <message>
        <source>No breakpoint is hit from here on.</source>
        <translation>Ab hier trifft kein Haltepunkt zu.</translation>
    </message>
    <message>
        <source>No breakpoint is hit before this.</source>
        <translation>Davor trifft kein Haltepunkt zu.</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Angehalten: %1</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundsPane</name>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>No round</source>
        <translation>Keine Runde</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>um %1</translation>
    </message>
    <message>
        <source>Filter the rounds</source>
        <translation>Runden filtern</translation>
    </message>
    <message>
        <source>Number, time or outcome</source>
        <translation>Nummer, Zeit, Ergebnis</translation>
    </message>
</context>
<context>
    <name>yarnscope::RowsEditor</name>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingList</name>
    <message>
        <source>Settings in this step</source>
        <translation>Einstellungen in diesem Schritt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>hier geändert</translation>
    </message>
    <message>
        <source>changed in another step</source>
        <translation>in anderem Schritt geändert</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingRow</name>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Type part of a name, such as capacity</source>
        <translation>Teil eines Namens eingeben, etwa capacity</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Try each of several values, with commas between them</source>
        <translation>Mehrere Werte probieren, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Remove this setting</source>
        <translation>Diese Einstellung entfernen</translation>
    </message>
    <message>
        <source>Not among the known settings</source>
        <translation>Keine bekannte Einstellung</translation>
    </message>
    <message>
        <source>Not set now</source>
        <translation>Derzeit nicht gesetzt</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Derzeit %1</translation>
    </message>
    <message>
        <source>Now %1, by default</source>
        <translation>Derzeit %1, als Standard</translation>
    </message>
    <message>
        <source>Values, such as 1, 2, 4</source>
        <translation>Werte, etwa 1, 2, 4</translation>
    </message>
    <message>
        <source>New value; none unsets it</source>
        <translation>Neuer Wert; leer entfernt ihn</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsDialog</name>
    <message>
        <source>Change the settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>The queues are refreshed now. An empty field takes Hadoop&apos;s default, and a tooltip gives its key.</source>
        <translation>Die Queues werden jetzt neu geladen. Ein leeres Feld nimmt Hadoops Standardwert, und ein Tooltip nennt seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Wait before a kill, in ms</source>
        <translation>Wartezeit vor Abbruch, in ms</translation>
    </message>
    <message>
        <source>Most that a round claims</source>
        <translation>Höchstanspruch einer Runde</translation>
    </message>
    <message>
        <source>Termination factor</source>
        <translation>Beendigungsfaktor</translation>
    </message>
    <message>
        <source>Clear reserved nodes</source>
        <translation>Reservierte Knoten räumen</translation>
    </message>
    <message>
        <source>Preempt inside queues</source>
        <translation>Preemption innerhalb von Queues</translation>
    </message>
    <message>
        <source>Master share</source>
        <translation>Master-Anteil</translation>
    </message>
    <message>
        <source>Node locality delay</source>
        <translation>Knotenverzögerung</translation>
    </message>
    <message>
        <source>Additional rack delay</source>
        <translation>Zusätzliche Rack-Verzögerung</translation>
    </message>
    <message>
        <source>KEY=VALUE, one a line</source>
        <translation>KEY=VALUE, eines pro Zeile</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsPane</name>
    <message>
        <source>Change a value to plan this round again and see the first decision that differs.</source>
        <translation>Ändern Sie einen Wert, um diese Runde neu zu planen und die erste abweichende Entscheidung zu sehen.</translation>
    </message>
    <message>
        <source>Go to the difference</source>
        <translation>Zum Unterschied</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Settings in this step</source>
        <translation>Einstellungen in diesem Schritt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>No round is planned here</source>
        <translation>Hier ist keine Runde geplant</translation>
    </message>
    <message numerus="yes">
        <source>%1 used · %Ln application(s)</source>
        <translation>
            <numerusform>%1 belegt · %Ln Anwendung</numerusform>
            <numerusform>%1 belegt · %Ln Anwendungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsTable</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>No property is set, so Hadoop&apos;s defaults apply.</source>
        <translation>Keine Property ist gesetzt, daher gelten Hadoops Standardwerte.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Comes to</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Working out the settings…</source>
        <translation>Einstellungen werden ermittelt…</translation>
    </message>
    <message>
        <source>The source tells no settings. Open it together with capacity-scheduler.xml.</source>
        <translation>Die Quelle nennt keine Einstellungen. Öffnen Sie sie zusammen mit capacity-scheduler.xml.</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShapeKey</name>
    <message>
        <source>warned</source>
        <translation>gewarnt</translation>
    </message>
    <message>
        <source>Chosen for preemption, and waiting to be given back</source>
        <translation>Für Preemption gewählt; wartet auf Rückgabe</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>Killed by preemption</source>
        <translation>Durch Preemption abgebrochen</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>verschont</translation>
    </message>
    <message>
        <source>Warned, but not killed</source>
        <translation>Gewarnt, aber nicht abgebrochen</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>Waiting for room on this node</source>
        <translation>Wartet auf Platz auf diesem Knoten</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>zugeteilt</translation>
    </message>
    <message>
        <source>Granted, but not yet fetched by its master</source>
        <translation>Zugeteilt, aber vom Master noch nicht abgeholt</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>abgeholt</translation>
    </message>
    <message>
        <source>Fetched by its master, but not yet started</source>
        <translation>Vom Master abgeholt, aber noch nicht gestartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>In its queue&apos;s colour; a plain end is a success</source>
        <translation>In der Farbe seiner Queue; ein glattes Ende heißt Erfolg</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Its process exited with an error</source>
        <translation>Sein Prozess endete mit einem Fehler</translation>
    </message>
    <message>
        <source>released</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>Given back by its master, or ended with its attempt</source>
        <translation>Vom Master zurückgegeben oder mit dem Versuch beendet</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation>Mit seinem Knoten verloren</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>What the shapes mean</source>
        <translation>Was die Formen bedeuten</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>gefährdet</translation>
    </message>
    <message>
        <source>Our engine expects a real cluster&apos;s next round to choose it</source>
        <translation>Unsere Engine erwartet, dass die nächste Runde eines echten Clusters ihn wählt</translation>
    </message>
    <message>
        <source>many kills</source>
        <translation>viele Abbrüche</translation>
    </message>
    <message>
        <source>Too many for crosses: the longer a tick, the more. A pale one is a warning.</source>
        <translation>Zu viele für Kreuze: je länger ein Strich, desto mehr. Ein blasser ist eine Warnung.</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Save the Marked or Visible &amp;Range…</source>
        <translation>Markierten oder sichtbaren &amp;Bereich speichern…</translation>
    </message>
    <message>
        <source>Save It &amp;Anonymised…</source>
        <translation>&amp;Anonymisiert speichern…</translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scenario…</source>
        <translation>Diesen &amp;Zeitpunkt als Szenario speichern…</translation>
    </message>
    <message>
        <source>Save Anonymised Recording</source>
        <translation>Anonymisierte Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Save Range</source>
        <translation>Bereich speichern</translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation>Aufzeichnungen (*.yarnscope)</translation>
    </message>
    <message>
        <source>anonymised</source>
        <translation>anonymisiert</translation>
    </message>
    <message>
        <source>excerpt</source>
        <translation>auszug</translation>
    </message>
    <message>
        <source>Save Moment as a Scenario</source>
        <translation>Zeitpunkt als Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>Szenarien (*.yaml)</translation>
    </message>
    <message>
        <source>moment</source>
        <translation>zeitpunkt</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Save as a Regression &amp;Test…</source>
        <translation>Als Regressions&amp;test speichern…</translation>
    </message>
    <message>
        <source>Save a &amp;Picture…</source>
        <translation>B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>Save Regression Test</source>
        <translation>Regressionstest speichern</translation>
    </message>
    <message>
        <source>Saved with its results as expectations. To check them: yarnscope simulate %1 --expect</source>
        <translation>Mit den Ergebnissen als Erwartungen gespeichert. Zum Prüfen: yarnscope simulate %1 --expect</translation>
    </message>
</context>
<context>
    <name>yarnscope::SheetView</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>yarnscope::SideBySide</name>
    <message>
        <source>Play or Pause Both</source>
        <translation>Beide abspielen oder pausieren</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erster Unterschied</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Move the cursor to the first decision that differs</source>
        <translation>Die Zeitmarke zur ersten abweichenden Entscheidung bewegen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
</context>
<context>
    <name>yarnscope::SideView</name>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>%1, %2 pending</source>
        <translation>%1, %2 offen</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>Memory pending, with kills as bars</source>
        <translation>Ausstehender Speicher, Abbrüche als Balken</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>Diagramm als Tabelle kopieren</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>ended, with %1 killed</source>
        <translation>beendet, %1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 killed so far</source>
        <translation>bisher %1 abgebrochen</translation>
    </message>
</context>
<context>
    <name>yarnscope::SourceViewer</name>
    <message>
        <source>Locate the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The cited line and its neighbours</source>
        <translation>Die zitierte Zeile und ihre Nachbarn</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Locate the File</source>
        <translation>Datei suchen</translation>
    </message>
</context>
<context>
    <name>yarnscope::StartPage</name>
    <message>
        <source>See how Hadoop YARN&apos;s Capacity Scheduler shares a cluster.</source>
        <translation>Sehen Sie, wie der Capacity Scheduler von Hadoop YARN einen Cluster aufteilt.</translation>
    </message>
    <message>
        <source>Run an example</source>
        <translation>Beispiel starten</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open your own</source>
        <translation>Eigenes öffnen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Lektion beginnen</translation>
    </message>
    <message>
        <source>More examples</source>
        <translation>Weitere Beispiele</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Neues Szenario…</translation>
    </message>
    <message>
        <source>Logs, saved replies, configurations, traces, a scenario or a recording. You can also drop them on this window.</source>
        <translation>Logs, gespeicherte Antworten, Konfigurationen, Traces, ein Szenario oder eine Aufzeichnung. Sie können sie auch auf dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepList</name>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>The cluster can be watched</source>
        <translation>Der Cluster lässt sich beobachten</translation>
    </message>
    <message>
        <source>The cluster cannot be watched yet</source>
        <translation>Der Cluster lässt sich noch nicht beobachten</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepOutline</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The whole round</source>
        <translation>Die ganze Runde</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepTableView</name>
    <message>
        <source>The round&apos;s table</source>
        <translation>Die Tabelle der Runde</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Filter the round&apos;s table by queue</source>
        <translation>Die Tabelle der Runde nach Queue filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation>Keine Queue passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepView</name>
    <message>
        <source>Next step %1</source>
        <translation>Nächster %1</translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation>Ressourcentyp</translation>
    </message>
    <message>
        <source>« Run back</source>
        <translation>« Rücklauf</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>Hinein %1</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Weiter %1</translation>
    </message>
    <message>
        <source>Running on… Shift+F5 stops.</source>
        <translation>Läuft weiter… Umschalt+F5 hält an.</translation>
    </message>
    <message>
        <source>Planning the round…</source>
        <translation>Runde wird geplant…</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepperActions</name>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>Schritt h&amp;inein</translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation>Runde &amp;abschließen</translation>
    </message>
    <message>
        <source>&amp;Continue to a Breakpoint</source>
        <translation>&amp;Weiter zum Haltepunkt</translation>
    </message>
    <message>
        <source>&amp;Run Back to a Breakpoint</source>
        <translation>&amp;Rückwärts zum Haltepunkt</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Toggle a Breakpoint for the Selection</source>
        <translation>Haltepunkt &amp;umschalten</translation>
    </message>
    <message>
        <source>&amp;Add a Breakpoint…</source>
        <translation>&amp;Haltepunkt hinzufügen…</translation>
    </message>
    <message>
        <source>No round is open.</source>
        <translation>Keine Runde ist geöffnet.</translation>
    </message>
    <message>
        <source>Not just now.</source>
        <translation>Gerade nicht möglich.</translation>
    </message>
    <message>
        <source>No breakpoint is switched on.</source>
        <translation>Kein Haltepunkt ist eingeschaltet.</translation>
    </message>
</context>
<context>
    <name>yarnscope::SubmitDialog</name>
    <message>
        <source>Submit an application</source>
        <translation>Anwendung einreichen</translation>
    </message>
    <message>
        <source>It arrives now, and its master asks for all its containers at once.</source>
        <translation>Sie trifft jetzt ein, und ihr Master fordert alle Container auf einmal an.</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Einreichen</translation>
    </message>
    <message>
        <source>Keep the container</source>
        <translation>Container behalten</translation>
    </message>
    <message>
        <source>Give the container back</source>
        <translation>Container zurückgeben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>Speicher je Stück</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>vCores je Stück</translation>
    </message>
    <message>
        <source>Each runs for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Memory of the master</source>
        <translation>Speicher des Masters</translation>
    </message>
    <message>
        <source>When warned</source>
        <translation>Bei Warnung</translation>
    </message>
    <message>
        <source>This cluster allows from 1 MiB to %1 for a container.</source>
        <translation>Dieser Cluster erlaubt 1 MiB bis %1 für einen Container.</translation>
    </message>
    <message>
        <source>This queue takes no new applications.</source>
        <translation>Diese Queue nimmt keine neuen Anwendungen an.</translation>
    </message>
    <message>
        <source>The queue&apos;s own</source>
        <translation>Die der Queue</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
</context>
<context>
    <name>yarnscope::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by name, queue, user or state</source>
        <translation>Filter: Name, Queue, Nutzer, Zustand</translation>
    </message>
    <message>
        <source>Filter by queue, user or metric</source>
        <translation>Filter: Queue, Nutzer, Metrik</translation>
    </message>
    <message>
        <source>Filter by queue, setting, value or file</source>
        <translation>Filter: Queue, Name, Wert, Datei</translation>
    </message>
    <message>
        <source>Filter by application, queue, user or node</source>
        <translation>Nach Anwendung, Queue, Benutzer oder Knoten filtern</translation>
    </message>
</context>
<context>
    <name>yarnscope::TeachPage</name>
    <message>
        <source>The cluster and the lesson</source>
        <translation>Der Cluster und die Lektion</translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeKeys</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Pan left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Pan right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Move the playhead back</source>
        <translation>Zeitmarke zurück</translation>
    </message>
    <message>
        <source>Move the playhead on</source>
        <translation>Zeitmarke vor</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>Auf die Auswahl zoomen</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>Previous zoom</source>
        <translation>Voriger Zoom</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Zu Live</translation>
    </message>
    <message>
        <source>Mark the selection&apos;s time</source>
        <translation>Zeit der Auswahl markieren</translation>
    </message>
    <message>
        <source>Clear the marked range or the selection</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Mark from the playhead</source>
        <translation>Ab der Zeitmarke markieren</translation>
    </message>
    <message>
        <source>Mark up to the playhead</source>
        <translation>Bis zur Zeitmarke markieren</translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>Zeitlineal</translation>
    </message>
    <message>
        <source>Click or drag to move the playhead</source>
        <translation>Klicken oder ziehen, um die Zeitmarke zu bewegen</translation>
    </message>
    <message numerus="yes">
        <source>%1 · about %Ln container(s) allocated</source>
        <translation>
            <numerusform>%1 · etwa %Ln Container zugeteilt</numerusform>
            <numerusform>%1 · etwa %Ln Container zugeteilt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::TimelinePanel</name>
    <message>
        <source>By node</source>
        <translation>Nach Knoten</translation>
    </message>
    <message>
        <source>By application</source>
        <translation>Nach Anwendung</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Row size</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>How much room the lanes get</source>
        <translation>Wie viel Platz die Spuren bekommen</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Containers shown</source>
        <translation>Angezeigte Container</translation>
    </message>
    <message>
        <source>All containers, or only those that preemption killed</source>
        <translation>Alle Container oder nur die durch Preemption abgebrochenen</translation>
    </message>
</context>
<context>
    <name>yarnscope::TopBar</name>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed: from real time to as fast as possible</source>
        <translation>Tempo: von Echtzeit bis so schnell wie möglich</translation>
    </message>
    <message>
        <source>Hadoop version</source>
        <translation>Hadoop-Version</translation>
    </message>
    <message>
        <source>The scheduler follows this version&apos;s rules. Choosing another restarts the run.</source>
        <translation>Der Scheduler folgt den Regeln dieser Version. Eine andere zu wählen, startet den Lauf neu.</translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation>Hadoop %1</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht beobachtet</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Hadoop &amp;Version</source>
        <translation>&amp;Hadoop-Version</translation>
    </message>
</context>
<context>
    <name>yarnscope::TradeOffChart</name>
    <message>
        <source>Up</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Querachse</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Click a point for its verdict.</source>
        <translation>Klicken Sie auf einen Punkt, um sein Urteil zu sehen.</translation>
    </message>
    <message>
        <source>The trade-off between two figures, with a point for each variant</source>
        <translation>Die Abwägung zwischen zwei Kennzahlen, mit einem Punkt je Variante</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>Alle Queues</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>Diagramm als Tabelle kopieren</translation>
    </message>
</context>
<context>
    <name>yarnscope::Transport</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Neustart</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Schn&amp;eller</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Back to Live</source>
        <translation>&amp;Zu Live</translation>
    </message>
    <message>
        <source>The run is at its end.</source>
        <translation>Der Lauf ist an seinem Ende.</translation>
    </message>
    <message>
        <source>Only a simulated run can be restarted.</source>
        <translation>Nur ein simulierter Lauf lässt sich neu starten.</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Zu Live</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfForm</name>
    <message>
        <source>Add an application</source>
        <translation>Anwendung hinzufügen</translation>
    </message>
    <message>
        <source>The work that arrived after this moment is run again, with and without your changes.</source>
        <translation>Die Arbeit, die nach diesem Zeitpunkt eintraf, läuft erneut, mit und ohne Ihre Änderungen.</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>An offset such as 90s, or a date and time in UTC</source>
        <translation>Ein Abstand wie 90s oder Datum und Uhrzeit in UTC</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>%1 if durations are guessed</source>
        <translation>%1 bei geschätzten Dauern</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>COUNTxMEMORY,VCORES, followed by @PARTITION if they have a label</source>
        <translation>COUNTxMEMORY,VCORES, gefolgt von @PARTITION, wenn sie ein Label haben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A count takes the nodes that joined last</source>
        <translation>Eine Anzahl nimmt die zuletzt beigetretenen Knoten</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>Weitere Einstellung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vCores</translation>
    </message>
    <message>
        <source>Each runs</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>A count or names, of %1</source>
        <translation>Anzahl oder Namen, von %1</translation>
    </message>
    <message>
        <source>Name the setting.</source>
        <translation>Nennen Sie die Einstellung.</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfLauncher</name>
    <message>
        <source>&amp;What if…</source>
        <translation>&amp;Was wäre, wenn…</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfWindow</name>
    <message>
        <source>Change a setting, the nodes or the work, and press Compare to see who would lose and who would gain.</source>
        <translation>Ändern Sie eine Einstellung, die Knoten oder die Arbeit, und drücken Sie „Vergleichen“, um zu sehen, wer verlöre und wer gewänne.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>What if – %1</source>
        <translation>Was wäre, wenn – %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>yarnscope::Workspace</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>used of guaranteed</source>
        <translation>belegt / garantiert</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
</TS>
