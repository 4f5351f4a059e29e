<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>ApplicationModel</name>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [OPTION...]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Nothing waits for resources in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was reserved in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell what applications ask for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No container ran in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption is off. Set %1 to true to turn it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preemption round in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue was short of its ideal share in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off-switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acquired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell how local containers are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No container was allocated in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (containers)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Configuration files; later ones win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster, as COUNTxMEMORY,VCORES: 100x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an idle cluster of %1 × (%2):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For masters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop refuses this: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set, so Hadoop&apos;s one sample queue is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2. Is %3 meant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 does not list %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop does not know %1. Is %2 meant?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for stray keys stopped after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selects another scheduler, so Hadoop ignores these queues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: only memory is scheduled, and each container counts as one vcore. The DominantResourceCalculator makes vcores count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but a node has only %3 MiB, so larger requests are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is true, so rounds are planned but nothing is ever preempted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is not true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not true, so a queue gets back what it has lent only when the borrower&apos;s containers end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect on a parent queue, and its children do not inherit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 guarantees the queue nothing of the nodes without a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves %2 MiB for masters, and each takes at least %3 MiB, so the queue runs one application at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is 1, so one user stops at the queue&apos;s guarantee, even on an idle cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is 0 or not set, so the queue may ask for %2 but has no share of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which is neither true nor false, so Hadoop takes its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is -1, which means 100: the queue may borrow freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a fraction, not a percentage. At %2, masters can fill a queue and leave no room for their tasks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Configuration</name>
    <message>
        <source>The file nests deeper than the limit of %1 levels, or repeats its parts too often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first of the %1 clusters, &quot;%2&quot;, is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not given as plain text, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML is not well-formed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A configuration may be at most %1 MiB long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an unrendered template. Give the file that is made from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is final in %2, line %3, so it stays &quot;%4&quot;, not &quot;%5&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set twice: &quot;%5&quot; replaces &quot;%4&quot; from %2, line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are settings of MapReduce 1&apos;s scheduler (mapred.capacity-scheduler.*), not of YARN&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no YARN settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Hadoop configuration starts with &lt;configuration&gt;, not &lt;%1&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are Spark pools, not YARN queues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are Fair Scheduler allocations, and only the Capacity Scheduler is modelled. &quot;yarn fs2cs&quot; converts them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This property has no name, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read, so the include&apos;s fallback is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The included file %1 is missing or cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An include must name a local file, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Includes nest deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %1 includes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Includes and entities expand to more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements nest deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The external entity &quot;%1&quot; is not read. Use XInclude instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is not well-formed: &lt;%1&gt; from line %2 is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not of the form key=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs more than %2 substitutions of ${...}, or its variables refer to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables expand to more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the fallback of ${%2}, since the ResourceManager&apos;s environment is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refers to ${%2}, which none of the files defines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Markdown fences (```) around the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML is indented with spaces, not with tabs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExitStatus</name>
    <message>
        <source>The process finished without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager gave the container up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many disks of its node had failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler killed it to give its room to other work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node killed it for using too much virtual memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node killed it for using more memory than it was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its master asked the node to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager ordered the node to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was still running when its application ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node killed it to make room for a guaranteed container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node killed it for writing too many logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exit status is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process aborted, as a crashing JVM does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process was killed, often because its host ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process crashed with a segmentation fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process was asked to stop, and did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process failed with a status of its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; always covers the whole recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval must be at least a millisecond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the recording itself, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>--table is required. The tables are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format must be csv or json, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default is csv, or json for an output named so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes this long after the start, not at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this interval.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InputOptions</name>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these nodes: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed the random draws. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at this simulated time, such as 90s or 2h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>No queue can take the work: every leaf is stopped or has no capacity in the default partition. Name the queues in a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue “%1” is more than %2 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input configures queues, so these were created, with equal shares and no limit on a user: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that name no queue go in turn to %1 (yarnscope.trace.queues).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that name no user belong in turn to user-1 to user-%1 (yarnscope.trace.users).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has --nodes %1x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input gives work, so %1 made-up jobs, each asking for up to half the cluster, go at random to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no example “%1”. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Rumen trace. Only SWIM and SLS traces can be simulated; Hadoop&apos;s rumen2sls.sh converts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Rumen topology. Give nodes with --nodes, in a scenario or in an SLS node file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a SYNTH workload description. Only SWIM and SLS traces can be simulated; a scenario&apos;s generators do the same job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a DynoYARN workload. Only SWIM and SLS traces can be simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a scheduler script. Run it with “yarnscope replay”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a coflow trace of traffic between racks. It has no containers to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a log. Only scenarios, configurations, and SWIM and SLS traces can be simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a scenario, a Hadoop configuration, or a SWIM or SLS trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a second scenario, and a run takes only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a Hadoop version, such as 3.4.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has the hosts that the trace names, each with %1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that prefer a host outside the cluster, such as “%1”, prefer none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition “%1” is not listed under “partitions”, so it is exclusive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop would refuse node “%1”: it is smaller than the minimum allocation (memory %2 MiB, vcores %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording does not hold this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no setting of YARN, and has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database, not an input to simulate. Open a recording by itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>reserved · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warned · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>master · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Run a scheduler script and print the decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subcommands, which need no display:
%1

&quot;yarnscope SUBCOMMAND --help&quot; describes one. &quot;yarnscope --version&quot; prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the console for Hadoop YARN&apos;s Capacity Scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a simulation to its end and print a summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a configuration means, and what looks wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table of a recording as CSV or JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The picture cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios, configurations and traces, or one recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use --screenshot, or a subcommand such as simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why applications wait, and what would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a subcommand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MetricsModel</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The recording cannot be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the name of an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is another program&apos;s SQLite database, not a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this recording, in format %1. This one reads up to format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is an input of the run, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A scheduler script, plain or compressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print only how many events of each kind there were.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleOptions</name>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break ties by name (ascending, the default) or as Hadoop&apos;s hash tables do (native).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--hadoop needs a version such as 3.4.1, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--order must be ascending or native, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Interrupted after %1 of simulated time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All applications had ended after %1 of simulated time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped as asked after %1 of simulated time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalled after %1 of simulated time: no application could make progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warned %1, killed %2, spared %3, rounds %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted %1, finished %2, failed %3, killed %4, rejected %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocated %1, reserved %2, given back %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node-local %1, rack-local %2, off-switch %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (seed %2, Hadoop %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean wait to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 done; simulated time %2; containers allocated: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>There are two nodes named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a setting may be up to %1 bytes long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “rack” or “racks”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the ResourceManager can be restarted: write “restart: manager”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event needs exactly one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run may have up to %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a host name, which has no spaces, “/”, “:” or “*”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot name a partition. Hadoop takes letters, digits, “-” and “_”, starting with a letter or a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not TYPE=AMOUNT with a type from yarn.resource-types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time. Give a unit, as in 250ms, 90s, 2m30s, 1h or 1d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of ten years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 512 MiB or 64 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not between 1 MiB and 1024 TiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a share from 0% to 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario needs the line “version: %1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario has version %1, and this yarnscope reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a speed, such as 30x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two applications or generators named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node “%1”. The names go from “%2” to “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower end of this range is above its upper end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless “relax-to” is “any”, every task needs hosts, so “share” must be 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heartbeat interval must be at least 1ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a resource type. List it in the setting yarn.resource-types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A generator needs “count” or “until”, so that it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This generator would make more than the limit of %1 applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alias cannot stand inside the value that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second YAML document starts here; keep to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases written out, this has more than %1 values or %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“&lt;&lt;” can only merge in keys with values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario may be up to %1 MiB long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not one YAML document; look for a stray comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single value belongs here, not a list or keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys with values belong here, written as “key: value”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”. The keys here are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: a tab or a no-break space stands where only ordinary spaces may.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This op has no field &quot;%1&quot;; it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number on this line is malformed or too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line nests deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not one complete JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no op &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name containers like &quot;3_1_12&quot;, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not memory, vcores or a type in yarn.resource-types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be any, rack or node, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script may have no blank lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>No folder for the recording can be made here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording is opened alone, without other inputs or simulation options.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1: the target &quot;%2&quot; is not a leaf queue, or its name is not unique.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form u:USER:QUEUE or g:GROUP:QUEUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form NAME:QUEUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on by default in this Hadoop version, and is not modelled: placement is approximate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number, or is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set: root needs at least one child queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither RUNNING nor STOPPED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a queue cannot be RUNNING while its parent %2 is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the parent %2 has no access to &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the queue has no access to its default label &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a queue cannot be absolute in one partition and not in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above the maximum of the parent %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is above the cluster&apos;s maximum allocation of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a known resource with an amount, such as memory-mb=4096.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a leaf queue. Use fifo or fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a parent queue. Use utilization or priority-utilization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the weight %2 is not between 0 and %3, which is 100 divided by the queue&apos;s minimum-user-limit-percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 must be above 0, and at most the maximum allocation of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither %3DefaultResourceCalculator nor %3DominantResourceCalculator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: further resource types need %2 to be the DominantResourceCalculator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither userlimit_first nor priority_first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at most %2 queues, nested %3 deep, are supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount such as 4096, 10Gi, 50% or 2w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 is not between 0 and 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: weights such as &quot;%2&quot; need Hadoop 3.4 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a weight from 0w to 10000w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a maximum cannot be a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: these queues mix percentages, weights and absolute resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: below root, a parent and its children must all be absolute, or none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is less than its children&apos;s capacities, which add up to %2 MiB and %3 vcores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is 0 or not set, but the queue&apos;s children have capacities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the capacities of these queues add up to %2, not 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the capacities of these queues in partition &quot;%3&quot; add up to %2, not 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yarn.resource-types: at most %1 types besides memory and vcores are supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum lifetime of %2 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes to %2% of the cluster, but the queue&apos;s maximum to only %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the queue can be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the leaf can become a parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a refresh cannot lower a queue&apos;s maximum allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a queue cannot be started while its parent is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups in %1 are not modelled: users have none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>The script cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run already uses this file, so it will not overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>A scenario, Hadoop configuration files, and SWIM or SLS traces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run as a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the run as a scheduler script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the summary as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the names of the bundled scenarios.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a scenario, a configuration or a trace, or try --example reclaim.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>Application “%1” cannot be killed: it is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” is already in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” is smaller than the minimum allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” cannot be lost: it is not in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” cannot come back: it was never in the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource types cannot change during a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is over, so nothing can be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: there is no queue “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: “%2” is a parent queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: the cluster held its maximum of applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” held its maximum of applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user had the maximum of applications in queue “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its master is larger than the maximum allocation in queue “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” cannot use its partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user may not submit to queue “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” was rejected when it was submitted to queue “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” gave up: its tasks are larger than the maximum allocation (yarn.scheduler.maximum-allocation-mb and -vcores) or the largest node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application “%1” gave up: its queue cannot use the partition of its tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was ended because no application could make progress. Applications left: %1, of which the first is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is selected does not exist at this time. Move the playhead to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a queue, node, application or container to inspect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaf queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masters, of their limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is submitted after the playhead. This is how it was last recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit on masters or on parallel applications holds it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its master has no container yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master container #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservation #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 launched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte-order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Still there at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed by preemption at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released by its master at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost with its node at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended with its attempt or by a restart at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservation given up at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended for an unknown reason at %1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acquired at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spared at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n container(s) killed by preemption at %1</source>
        <translation>
            <numerusform>%n container killed by preemption at %1</numerusform>
            <numerusform>%n containers killed by preemption at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n container(s) warned at %1</source>
        <translation>
            <numerusform>%n container warned at %1</numerusform>
            <numerusform>%n containers warned at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n container(s) spared at %1</source>
        <translation>
            <numerusform>%n container spared at %1</numerusform>
            <numerusform>%n containers spared at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n container(s) from %1 to %2</source>
        <translation>
            <numerusform>%n container from %1 to %2</numerusform>
            <numerusform>%n containers from %1 to %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 full, mostly with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show every lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up to %n container(s) at once</source>
        <translation>
            <numerusform>Up to %n container at once</numerusform>
            <numerusform>Up to %n containers at once</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>“%1” must be text or a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object needs “%1”, a list of objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: an object should start here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trace has neither jobs nor nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its times are dates, so the run starts with the first job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job “%1” starts more than ten years after the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes without a size have %1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node can be in one partition only, so its first label is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty node was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task needs “container.duration.ms”, or “container.start.ms” and “container.end.ms”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers without a size have %1 MiB (yarn.sls.container.memory.mb).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opportunistic containers are run as guaranteed ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job needs “job.start.ms”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace may list up to %1 jobs and tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job would have more than %1 tasks, or one of more than ten years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SWIM job has 6 columns (name, submission second, gap, and input, shuffle and output bytes), but this line has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 must be a whole number of 0 or more, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SWIM gives only bytes, so each job gets one map of %1 MiB per %2 MiB of input and one reduce of %3 MiB per %4 MiB of shuffle and output. A task takes %5 s, and a second more for every %6 MiB. The settings yarnscope.trace.* change this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line was skipped as a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trace has no jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>1 vcore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vcores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WaitWords</name>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %n application(s), and max-parallel-apps allows %2.</source>
        <translation>
            <numerusform>%1 already runs %n application, and max-parallel-apps allows %2.</numerusform>
            <numerusform>%1 already runs %n applications, and max-parallel-apps allows %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %n application(s), and its max-parallel-apps is %2.</source>
        <translation>
            <numerusform>%1 already runs %n application, and its max-parallel-apps is %2.</numerusform>
            <numerusform>%1 already runs %n applications, and its max-parallel-apps is %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Masters in %1 hold %2. With this one&apos;s %3 that makes %4, over the master limit of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masters of %1 in %2 hold %3. With this one&apos;s %4 that makes %5, over the %6 allowed to one user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit holds it now, but %1 looks at waiting applications only when an application or a node comes or goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may use the partition “%2”, but has no capacity in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node has a label that it may not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition “%1” has no nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can never fit: it needs %1, and no node is large enough. The largest has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 in %3, over the %4 that user-limit-factor allows one user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %2 in %3, over the share of %4 for each of %n user(s) with requests.</source>
        <translation>
            <numerusform>%1 holds %2 in %3, over the share of %4 for the only user with requests.</numerusform>
            <numerusform>%1 holds %2 in %3, over the share of %4 for each of %n users with requests.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2. With %3 more that makes %4, over its maximum of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster is full: it needs %1, and %2 is free in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %n node(s).</source>
        <translation>
            <numerusform>It needs %1 on one node. %2 is free in all, but at most %3 on the only node.</numerusform>
            <numerusform>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s), all reserved for other applications.</source>
        <translation>
            <numerusform>It would fit on %n node, which is reserved for another application.</numerusform>
            <numerusform>It would fit on %n nodes, all reserved for other applications.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ResourceManager has restarted, and schedules nothing for another %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s), on all of which an earlier master of it failed.</source>
        <translation>
            <numerusform>It would fit on %n node, on which an earlier master of it failed.</numerusform>
            <numerusform>It would fit on %n nodes, on all of which an earlier master of it failed.</numerusform>
        </translation>
    </message>
    <message>
        <source>It insists on its hosts or racks, and none of them can take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It waits for a host that it prefers. It has passed up %n node(s), and takes any after %1.</source>
        <translation>
            <numerusform>It waits for a host that it prefers. It has passed up %n node, and takes any after %1.</numerusform>
            <numerusform>It waits for a host that it prefers. It has passed up %n nodes, and takes any after %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which wants %3 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes before it in %2, and wants %3 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing holds it back: it gets containers as nodes heartbeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 waits for its master of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 waits for %n container(s) of %3.</source>
        <translation>
            <numerusform>%1 in %2 waits for %n container of %3.</numerusform>
            <numerusform>%1 in %2 waits for %n containers of %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>an application and what it holds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most is held by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: it gets a container after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it still waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: it stops asking before it gets a container.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>A recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This long after the start, not at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this application: its id, number or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is submitted only later, at %2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no application “%1”. The recording has %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version decides otherwise than the one that recorded the run. The answer is for its own decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes are tried for the first %1 applications. Ask about another with --application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing waits at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WindowOptions</name>
    <message>
        <source>&quot;%1&quot; is not a size from %2x%3 to %4x%5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the window to a file and exit. Needs no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to this time and pause. A screenshot shows the end without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrangement of the views: monitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en, de or zh_CN.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ApplicationTable</name>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application has been submitted by this time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Banner</name>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartLegend</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers are counted from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartView</name>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each queue holds, with the limits of the lowest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each queue asks for and does not have yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each queue has reserved on nodes that are too full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short of ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each queue is below its ideal share, and containers warned, killed and spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal and used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ideal share and the use of the selected queue, or of the one that was shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By locality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers allocated per second: node-local, rack-local and off-switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers allocated per second, and acquired by their masters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartsPanel</name>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource that the charts show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations per second in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations per second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::DataTable</name>
    <message>
        <source>Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches the filter. Clear it to see all rows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Documents</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this run as a recording?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have changed the cluster since it started. Unless you save, those changes and what came of them are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::FindField</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an application, container or node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this run matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type more to see the rest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Interventions</name>
    <message>
        <source>Submit an &amp;Application…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lose a Node…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LaneView</name>
    <message>
        <source>Container timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold or fold the lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the containers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has registered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application held a container in this period</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LoadingPage</name>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LoseNodeDialog</name>
    <message>
        <source>Lose a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the cluster now. Its containers end, and their masters ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node is already lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::MainMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the charts and the timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::MetricsTable</name>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeMap</name>
    <message>
        <source>Node map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest free block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has registered at this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::OverviewStrip</name>
    <message>
        <source>Overview of the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory in use, and a tick for each preemption.
Drag to choose what is shown; double-click for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueDelegate</name>
    <message>
        <source>%1 running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueModel</name>
    <message>
        <source>%1
Used: %2
Guaranteed: %3
Maximum: %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueTree</name>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsTable</name>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No property is set, so Hadoop&apos;s defaults apply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ShapeKey</name>
    <message>
        <source>warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen for preemption, and waiting to be given back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed by preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned, but not killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for room on this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granted, but not yet fetched by its master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acquired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetched by its master, but not yet started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In its queue&apos;s colour; a plain end is a success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its process exited with an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given back by its master, or ended with its attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the shapes mean</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StartPage</name>
    <message>
        <source>See how Hadoop YARN&apos;s Capacity Scheduler shares a cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, a recording, Hadoop&apos;s configuration files, or a SWIM or SLS trace. You can also drop them on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SubmitDialog</name>
    <message>
        <source>Submit an application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arrives now, and its master asks for all its containers at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the container back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each runs for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of the master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster allows from 1 MiB to %1 for a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This queue takes no new applications.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name, queue, user or state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by queue, user or metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by property, value or file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeKeys</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the playhead back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the playhead on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the selection&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the round that warned the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the container&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the marked range or the selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to move the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln container(s) allocated</source>
        <translation>
            <numerusform>%1 · %Ln container allocated</numerusform>
            <numerusform>%1 · %Ln containers allocated</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::TimelinePanel</name>
    <message>
        <source>By node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much room the lanes get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TopBar</name>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: from real time to as fast as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler follows this version&apos;s rules. Choosing another restarts the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Transport</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a simulated run can be restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Workspace</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used of guaranteed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FixWords</name>
    <message numerus="yes">
        <source>Add %n node(s) of %1.</source>
        <translation>
            <numerusform>Add %n node of %1.</numerusform>
            <numerusform>Add %n nodes of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s) of %1 to the partition “%2”.</source>
        <translation>
            <numerusform>Add %n node of %1 to the partition “%2”.</numerusform>
            <numerusform>Add %n nodes of %1 to the partition “%2”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ObstacleWords</name>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vcore</numerusform>
            <numerusform>%Ln vcores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 waits for %Ln container(s) of %3.</source>
        <translation>
            <numerusform>%1 in %2 waits for %Ln container of %3.</numerusform>
            <numerusform>%1 in %2 waits for %Ln containers of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It asks for %Ln container(s) of %1.</source>
        <translation>
            <numerusform>It asks for %Ln container of %1.</numerusform>
            <numerusform>It asks for %Ln containers of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %n application(s), and max-parallel-apps allows %2.</source>
        <translation>
            <numerusform>%1 already runs %n application, and max-parallel-apps allows %2.</numerusform>
            <numerusform>%1 already runs %n applications, and max-parallel-apps allows %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %n application(s), and its max-parallel-apps is %2.</source>
        <translation>
            <numerusform>%1 already runs %n application, and its max-parallel-apps is %2.</numerusform>
            <numerusform>%1 already runs %n applications, and its max-parallel-apps is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s) of the shared partition “%1”, but masters may not borrow.</source>
        <translation>
            <numerusform>It would fit on %n node of the shared partition “%1”, but masters may not borrow.</numerusform>
            <numerusform>It would fit on %n nodes of the shared partition “%1”, but masters may not borrow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s) without a label, but it asks for the partition “%1”.</source>
        <translation>
            <numerusform>It would fit on %n node without a label, but it asks for the partition “%1”.</numerusform>
            <numerusform>It would fit on %n nodes without a label, but it asks for the partition “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s) of the partition “%1”, but it does not ask for that label.</source>
        <translation>
            <numerusform>It would fit on %n node of the partition “%1”, but it does not ask for that label.</numerusform>
            <numerusform>It would fit on %n nodes of the partition “%1”, but it does not ask for that label.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s), all reserved for other requests.</source>
        <translation>
            <numerusform>It would fit on %n node, which is reserved for another request.</numerusform>
            <numerusform>It would fit on %n nodes, all reserved for other requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %Ln node(s).</source>
        <translation>
            <numerusform>It needs %1 on one node. %2 is free in all, but at most %3 on its %Ln node.</numerusform>
            <numerusform>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %Ln nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. Enough is free in all, but none of %Ln node(s) has all of that.</source>
        <translation>
            <numerusform>It needs %1 on one node. Enough is free in all, but the %Ln node does not have all of that.</numerusform>
            <numerusform>It needs %1 on one node. Enough is free in all, but none of %Ln nodes has all of that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has reserved %n node(s).</source>
        <translation>
            <numerusform>It has reserved %n node.</numerusform>
            <numerusform>It has reserved %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) come before it in %1. The first is %2, which wants %3 more.</source>
        <translation>
            <numerusform>%Ln application comes before it in %1. The first is %2, which wants %3 more.</numerusform>
            <numerusform>%Ln applications come before it in %1. The first is %2, which wants %3 more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on another node, but it has reserved %n node(s) and takes no other, because reservations-continue-look-all-nodes is off.</source>
        <translation>
            <numerusform>It would fit on another node, but it has reserved %n node and takes no other, because reservations-continue-look-all-nodes is off.</numerusform>
            <numerusform>It would fit on another node, but it has reserved %n nodes and takes no other, because reservations-continue-look-all-nodes is off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %n node(s), but keeps off the nodes on which an earlier master of it failed.</source>
        <translation>
            <numerusform>It would fit on %n node, but keeps off the nodes on which an earlier master of it failed.</numerusform>
            <numerusform>It would fit on %n nodes, but keeps off the nodes on which an earlier master of it failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.</source>
        <translation>
            <numerusform>It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.</numerusform>
            <numerusform>It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It waits for a host that it prefers. It has passed up %Ln node(s), and takes any after %1.</source>
        <translation>
            <numerusform>It waits for a host that it prefers. It has passed up %Ln node, and takes any after %1.</numerusform>
            <numerusform>It waits for a host that it prefers. It has passed up %Ln nodes, and takes any after %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its later request for %Ln container(s) of %1 would fit, but is not tried before this one is served.</source>
        <translation>
            <numerusform>Its later request for %Ln container of %1 would fit, but is not tried before this one is served.</numerusform>
            <numerusform>Its later request for %Ln containers of %1 would fit, but is not tried before this one is served.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and %Ln container(s) for others come first.</source>
        <translation>
            <numerusform>There is room for it, but a node hands out only so many containers a heartbeat, and %Ln container for others comes first.</numerusform>
            <numerusform>There is room for it, but a node hands out only so many containers a heartbeat, and %Ln containers for others come first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit is this user&apos;s share, %1, of the %2 held by the %n user(s) with requests, rounded up.</source>
        <translation>
            <numerusform>The limit is this user&apos;s share, %1, of the %2 held by the %n user with requests, rounded up.</numerusform>
            <numerusform>The limit is this user&apos;s share, %1, of the %2 held by the %n users with requests, rounded up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not count %n user(s) whose applications all wait on a master limit.</source>
        <translation>
            <numerusform>It does not count %n user whose applications all wait on a master limit.</numerusform>
            <numerusform>It does not count %n users whose applications all wait on a master limit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln application(s) cannot start.</source>
        <translation>
            <numerusform>%Ln application cannot start.</numerusform>
            <numerusform>%Ln applications cannot start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) of %1 cannot be used.</source>
        <translation>
            <numerusform>%Ln node of %1 cannot be used.</numerusform>
            <numerusform>%Ln nodes of %1 cannot be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preemption returns the space to its victim: %1 lost %Ln container(s) in %2, and got the place of %3 back.</source>
        <translation>
            <numerusform>Preemption returns the space to its victim: %1 lost %Ln container in %2, and got the place of %3 back.</numerusform>
            <numerusform>Preemption returns the space to its victim: %1 lost %Ln containers in %2, and got the place of %3 back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the max-parallel-apps of %1.</source>
        <translation>
            <numerusform>%Ln application waits on the max-parallel-apps of %1.</numerusform>
            <numerusform>%Ln applications wait on the max-parallel-apps of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the master limit of %1.</source>
        <translation>
            <numerusform>%Ln application waits on the master limit of %1.</numerusform>
            <numerusform>%Ln applications wait on the master limit of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user&apos;s master limit in %2.</source>
        <translation>
            <numerusform>%Ln application of %1 waits on the user&apos;s master limit in %2.</numerusform>
            <numerusform>%Ln applications of %1 wait on the user&apos;s master limit in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user limit in %2.</source>
        <translation>
            <numerusform>%Ln application of %1 waits on the user limit in %2.</numerusform>
            <numerusform>%Ln applications of %1 wait on the user limit in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the maximum of %1.</source>
        <translation>
            <numerusform>%Ln application waits on the maximum of %1.</numerusform>
            <numerusform>%Ln applications wait on the maximum of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 wait(s) on a master limit that has risen since.</source>
        <translation>
            <numerusform>%Ln application in %1 waits on a master limit that has risen since.</numerusform>
            <numerusform>%Ln applications in %1 wait on a master limit that has risen since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 ask(s) for a partition that cannot serve the queue.</source>
        <translation>
            <numerusform>%Ln application in %1 asks for a partition that cannot serve the queue.</numerusform>
            <numerusform>%Ln applications in %1 ask for a partition that cannot serve the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) ask(s) for containers that no node can ever hold.</source>
        <translation>
            <numerusform>%Ln application asks for containers that no node can ever hold.</numerusform>
            <numerusform>%Ln applications ask for containers that no node can ever hold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) preempted</source>
        <translation>
            <numerusform>%Ln container preempted</numerusform>
            <numerusform>%Ln containers preempted</numerusform>
        </translation>
    </message>
</context>
</TS>
