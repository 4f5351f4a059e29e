<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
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
</context>
<context>
    <name>Notices</name>
    <message>
        <source>line %1</source>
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
        <source>%1: &quot;%2&quot; is listed twice or contains a dot.</source>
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
        <source>Show %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
