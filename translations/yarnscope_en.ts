<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Adoption</name>
    <message>
        <source>The settings have no leaf queue %1. Its containers fill their nodes, but its applications are left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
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
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting because</source>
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
    <message>
        <source>en, de or zh_CN. The default is the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a file&apos;s name, and “-” is not one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>No queue has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application so far has this name. For a later one, give its id.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>Not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications, the largest change first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>little changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  The ResourceManager restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications waiting to start: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications running: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a subject and a list of its changes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2  %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since %1  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2: %3 → %4</source>
        <comment>time, setting, old and new value</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2 joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2 came back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guaranteed %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 UTC (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed from %1</source>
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
    <message>
        <source>No demand can be inferred in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell what is reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least (inferred)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell what was used in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell of preemption in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell of allocations in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate from later allocations, which may be too high or too low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only moment that the source tells</source>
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
    <message>
        <source>%1 is fifo in the only queue, so a user&apos;s first application may take all the room while the later ones wait. “fair” shares it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not true, and %2 is a shared label. Work without a label may fill its nodes, whatever its queue&apos;s maximum, and block the work that asks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes to less than one vcore, which Hadoop cuts to 0. Some versions then preempt the queue&apos;s containers even on an idle cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is true and the queue can borrow, so other queues may wait below their guarantee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is 100, so preemption inside the queue acts only for applications of higher priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, but a node has only %L3 MiB, so larger requests are refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rounds every request up to a multiple of %L2 MiB. Masters are rounded too, so fewer applications fit into the masters&apos; share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves %L2 MiB for masters, and each takes at least %L3 MiB, so the queue runs one application at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes to %L2 MiB, so a master leaves no room for a task, and its job hangs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>An address must not hold a password, since others could read it. Give it in the dialog, or in YARNSCOPE_PASSWORD or YARNSCOPE_PROXY_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an address such as %2://host:port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the user by itself, not in the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path of an address must not hold “;” or “%”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy&apos;s address needs a port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a saved cluster nor an address that starts with http:// or https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the saved cluster “%1” alone, without other addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the address of a ResourceManager, or a yarn-site.xml that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster has at most %1 addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as PEM text: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form. “keytool -exportcert -rfc” writes one from a Java trust store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be from 100ms to 1h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a file in /logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a version such as 3.4.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password needs a user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A password is sent only over https://, or to this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It redirects to %1, and redirects are not followed. If that is the active ResourceManager, add its address. If it is a login page, give a user and a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not have this (status 404). Check the port, and a gateway&apos;s base path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not read this (status 403). Ask an administrator, or connect as another user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers with status %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not among the paths that may be asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address has no route to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the answer came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Kerberos ticket has expired: run kinit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants Kerberos, and you have no ticket: run kinit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kerberos gives no ticket for HTTP/%1 (%2). Use the server&apos;s own name, not an alias or an IP address, and check krb5.conf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password of “%1” was refused. Connect again with the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants a user and a password. Give them in the dialog, or with --user and YARNSCOPE_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not accept the user “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server wants a user&apos;s name. Give one in the dialog, or with --user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the Kerberos ticket for HTTP/%1. Use its own name, not an alias or an IP address, and check that the clocks agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS failed: %1. If the port serves plain HTTP, use http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is for “%1”. Use that name in the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is not trusted: %1. Give the CA file of its issuer, “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy wants a login. Name the user in its address, and put the password in YARNSCOPE_PROXY_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy failed: %1. Check its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply broke off before its end: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was refused. Check the port, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is unknown. Check its name, or give a proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection, or does not speak HTTP. If the port serves TLS, use https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sends the whole log when it is asked for a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file in /logs is named like a ResourceManager&apos;s log. Name it with --log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is a web page, not Hadoop&apos;s data. Check the address. If it is a gateway&apos;s login page, give a user and a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is malformed or cut short. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not what was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ResourceManager is active: this one is a standby, and %1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ResourceManager is active: each is a standby. “yarn rmadmin -getAllServiceState” shows their states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the time before connecting, nodes, queues and settings are taken to have been as they are now, except where the log says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine did not poll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the active ResourceManager, of Hadoop %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a standby, of Hadoop %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is trusted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server asks for no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As “%1”, by simple authentication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Kerberos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As “%1”, by Kerberos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As “%1”, with a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are listed, with one request for each application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JMX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives each queue&apos;s counts of allocations and locality.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tells of every container and kill. Its times are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler&apos;s come from your capacity-scheduler.xml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server gives the scheduler&apos;s whole configuration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP does not tell the calculator, the locality delays or the mappings. What the log lacks too is assumed. Give the capacity-scheduler.xml to be exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers, so it helps in looking back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Timeline server has no containers. Turn on yarn.rm.system-metrics-publisher.emit-container-events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished applications cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the ResourceManager&apos;s log, polling misses containers that live between two polls, and each container&apos;s locality. Ends are known only to within a poll, and kills are worked out from counters. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading it is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s time zone cannot be worked out yet, so UTC is assumed. If that is wrong, give it with --timezone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JMX cannot be read, so only the log can tell locality. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server lists no containers, as before Hadoop 2.9, so only the log can tell of them. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/conf cannot be read, so preemption&apos;s settings are unknown. Give the yarn-site.xml. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Timeline server cannot be read, so the past comes from the log and from finished applications. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster uses the %1 Scheduler. It is charted, but explanations and predictions are off, since the engine follows the Capacity Scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster does not tell its version, so the rules of Hadoop %1 are used. --hadoop chooses others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording exists, and cannot be renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording that was here is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another yarnscope is recording to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be at least 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ResourceManager is a standby, or is still starting. If it is one of a pair, add the other&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer came for %L1 s. The server may be overloaded, or a firewall may be in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply had not ended after %L1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Capacity Scheduler. Queues: %L1. Nodes: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may see all. Live now: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the latest %L1 entities of the Timeline server were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may see %L1 of %L2 applications. To see all, connect as a user in yarn.admin.acl.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Give a scenario, a recording, a cluster&apos;s files or its URL, or try --example reclaim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What simulate or import takes, one recording, or a cluster&apos;s URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every figure as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if a variant misses one of the scenario&apos;s expectations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the changed settings as XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the baseline these nodes, such as 100x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a Hadoop property in the baseline too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a simulation at this time, such as 90s or 2h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 or 3.5.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forking: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareOutput</name>
    <message>
        <source>Forked at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that change most are listed. --json has all: queues %1, applications %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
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
    <message>
        <source>%1 holds a no-break space, which Hadoop does not take for a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is in quotes, which Hadoop takes as part of it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the cluster under this name, without any password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the steps as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only print the saved clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only remove this saved cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--list and --forget each stand alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as “%1” in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConnectionOptions</name>
    <message>
        <source>Also fill in this much of a cluster&apos;s past, such as 6h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s capacity-scheduler.xml or yarn-site.xml, for what HTTP does not tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For simple authentication, or for a gateway with the password in YARNSCOPE_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An http:// or socks5:// proxy, or &quot;system&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Timeline server, for looking back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where /jmx is, if a gateway serves it apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s file in /logs if it is not found, or &quot;off&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of the log&apos;s times, if it cannot be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between polls; 2s by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most this many requests a second on average; 20 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a reply up after this long, or after half of it in silence; 30s by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, not those of the cluster&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for a cluster, not for a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust these certificates, in place of the system&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ContainerEnd</name>
    <message>
        <source>There is no container “%1”. Its application has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no container “%1”. Its application has %2, from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has %2, from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deed</name>
    <message>
        <source>warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spared</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndLines</name>
    <message>
        <source>Why it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this one (reconstructed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to round %1  [</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndText</name>
    <message>
        <source>The cluster did not state this cause; it was worked out from what it did state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still a reservation on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was a reservation on %1, and was dropped unfulfilled at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption killed it at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was gone at %1, and the recording does not say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its master gave it back at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended at %1, when %2 was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was lost at %1, when the ResourceManager restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its process exited at %1, with a status that the recording does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finished its work at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed at %1 with exit status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended at %1, because its application&apos;s attempt failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended at %1, because its application was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended at %1, together with its application&apos;s attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our engine, run on round %1 as far as it is known, does not choose this container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 chose it at %2, as number %3 of %4 from %5 (selector “%6”).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other queue was due more than it held; its own was just over its ideal share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needed the space: it was %2 below its ideal share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 needed the space: it had reserved %3 on that node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the same queue needed the space: it was %2 below its ideal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needed the space for %2: the queue was %3 below its ideal share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was killed in round %1. No warning is recorded; Hadoop logs warnings only at DEBUG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It had been warned and spared %Ln time(s) before, first in round %1.</source>
        <translation>
            <numerusform>It had been warned and spared %Ln time before, first in round %1.</numerusform>
            <numerusform>It had been warned and spared %Ln times before, first in round %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was warned in round %1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording does not say when it started, so the work lost is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work lost is %1 in a container of unknown size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work lost is %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was the master, so its application&apos;s attempt ended with it.</source>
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
    <message>
        <source>Its master gave it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attempt that it belonged to ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager restarted before the master had fetched it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input has expectations. List them under “expect” in a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vcores held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason to wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node-local tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack-local tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-switch tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing of that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2: expected %3, found %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expectations met: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the settings as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the nodes as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit and kill no application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not restart the ResourceManager.</source>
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
        <source>Lines that were not understood: %L1.</source>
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
        <source>Show queue-metrics or nodes at this interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export one thing at a time: a table, a range or anonymised copy, or a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output is required for a recording or a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a recording that starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a recording that ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a recording with all names replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the moment of --at as a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this offset or date, not at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to this file. Without it, a table goes to standard output.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2 containers, %3 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 times the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been below its guarantee for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been below its guarantee in the partition “%2” for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1 of %2, and asks for %3 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest has waited %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has waited %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unhealthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was lost at %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FitMarks</name>
    <message>
        <source>%1 can never fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fits on %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting container may not use this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting container can never fit here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting container does not fit here now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting container would fit, but the node is reserved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiting container would fit here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FixWords</name>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1.</source>
        <translation>
            <numerusform>Add %Ln node of %1.</numerusform>
            <numerusform>Add %Ln nodes of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1 to the partition “%2”.</source>
        <translation>
            <numerusform>Add %Ln node of %1 to the partition “%2”.</numerusform>
            <numerusform>Add %Ln nodes of %1 to the partition “%2”.</numerusform>
        </translation>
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
        <source>Run yarn rmadmin -refreshQueues, with no change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>values and a queue</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: it gets a container after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it stops asking before it gets a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it still waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no change, it gets a container after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no change, it gets none in the next %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coming preemption round chooses %1 to make room for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption takes nothing for %1 now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a restart of the ResourceManager. Tried on a copy: it gets a container %1 after the restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it gets a container no sooner than with no change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>The coming round would take nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, in %2.</source>
        <translation>
            <numerusform>The coming round would choose %Ln container, %1, in %2.</numerusform>
            <numerusform>The coming round would choose %Ln containers, %1, in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, most of it in %2.</source>
        <translation>
            <numerusform>The coming round would choose %Ln container, %1, most of it in %2.</numerusform>
            <numerusform>The coming round would choose %Ln containers, %1, most of it in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine reproduces %1 of %Ln kill(s).</source>
        <translation>
            <numerusform>The engine reproduces %1 of %Ln kill.</numerusform>
            <numerusform>The engine reproduces %1 of %Ln kills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had marked %1 of %2 as at risk beforehand, among %Ln marked container(s).</source>
        <translation>
            <numerusform>It had marked %1 of %2 as at risk beforehand, among %Ln marked container.</numerusform>
            <numerusform>It had marked %1 of %2 as at risk beforehand, among %Ln marked containers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more kill(s) were not examined.</source>
        <translation>
            <numerusform>%Ln more kill was not examined.</numerusform>
            <numerusform>%Ln more kills were not examined.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fork</name>
    <message>
        <source>Applications arrive when they did, and each task takes as long as it did. Stages are inferred from the containers&apos; sizes and times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later changes of settings are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings that were not recorded, but must have been under way because of a kill or a give-back soon after: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks and masters whose end was not recorded, so that their duration is guessed: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later applications that ended without running, and are left out: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than ten years would have to be simulated. A line of the log may have a wrong date.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A configuration, taken to hold throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, a trace or a recording cannot be merged with a real cluster&apos;s logs and replies. Open it apart from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since it is a scenario, a trace or a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings, so nothing was simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option is for simulations, but these files tell of a real cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file tells Hadoop&apos;s version, so the rules of %1 are used. --hadoop chooses others.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>ResourceManager logs, saved REST, JMX and Timeline replies, and configurations; also folders and archives of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s nodes, where the files do not tell them: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of logs that do not show theirs, such as Europe/Berlin or +05:30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to stop, if the files are traces or configurations to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to write the recording, as in --output cluster.yarnscope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files hold no log and no reply, so the recording is a simulation of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, whatever the files tell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To ask for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to ask for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are shown in UTC; the log&apos;s clock is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that were not understood: %L1, beginning with %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InferredKills</name>
    <message>
        <source>The replies count an application&apos;s kills but name only the latest victim. Kills put down to the likeliest of the containers that left at the time: %L1.</source>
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
        <source>Stop at this simulated time, such as 90s or 2h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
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
        <source>This is a scheduler script. Run it with “yarnscope replay”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a coflow trace of traffic between racks. It has no containers to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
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
        <source>“%1” is not KEY=VALUE.</source>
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
    <message>
        <source>This holds no log, saved reply, configuration, trace or scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders are searched only %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database. Open a recording by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archives are opened only %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archives hold more than the limit of %1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be unpacked into %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a log, but not a ResourceManager&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a scenario, a Hadoop configuration, a trace, a ResourceManager&apos;s log or a saved reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a log or a saved reply, which is not simulated. “yarnscope import” reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds no configuration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %L1 files, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has the hosts that the trace names, each with %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop would refuse node “%1”: it is smaller than the minimum allocation (memory %L2 MiB, vcores %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has about %L1 million tasks, so the whole run can take minutes. --until 1h runs only its first hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These nodes need about %L1 hours for the trace&apos;s work, so its jobs will pile up. --nodes gives others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a scenario. Run it with “yarnscope simulate”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a log. Read it with “yarnscope import”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InsideText</name>
    <message>
        <source>no queue to look into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue wants more, so no applications are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %Ln queue(s)</source>
        <translation>
            <numerusform>in %Ln queue</numerusform>
            <numerusform>in %Ln queues</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideals of applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who owes how much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 owed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 divides %2 among %Ln application(s), and those below their ideal want %3.</source>
        <translation>
            <numerusform>%1 divides %2 among %Ln application, and those below their ideal want %3.</numerusform>
            <numerusform>%1 divides %2 among %Ln applications, and those below their ideal want %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, applications want %2 and others can spare %3 under a cap of %4, so %5 is owed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: priority %2 · holds %3 · asks for %4 · ideal %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: wants %2 · can spare %3 · owes %4</source>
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
    <message>
        <source>Inferred: its application&apos;s count of preempted containers rose as it left, and it is the likeliest victim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It left between two polls, so it may have ended up to %1 earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most memory used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node last called it %1, and the ResourceManager %2. The ResourceManager&apos;s times and exit status are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Localizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Localized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Localization took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In partition %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster was not seen at this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most vcores used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source does not tell requests. These are containers that it was given later, and it may not have asked for them yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonPages</name>
    <message>
        <source>Question %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have changed the run, so it may differ from the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is marked at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, wanted %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Sharing and borrowing</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One queue borrows the idle room of another, and returns it only as its tasks end.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has 100 GiB. The queue batch is guaranteed 90 GiB of it, and adhoc 10 GiB. Ana submits a job to batch that could use far more than all of it.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Her job has stopped at 92 GiB. It wants more, and nobody else is here. Why does the rest stay idle?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user limit. By default one user gets no more than the queue&apos;s guarantee, 90 GiB, and one last container. We now raise user-limit-factor to 2.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now batch has borrowed all 100 GiB. Ben is about to submit a query to adhoc. How soon does it start?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not until one of Ana&apos;s tasks ends. Preemption is off by default, so a guarantee only puts adhoc first in line.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query started after 48 seconds, although Ana&apos;s job had been waiting longer. Why did adhoc get the room?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free room goes to the queue that is furthest below its guarantee. When the query is done, batch borrows it again.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An urgent job comes to adhoc in 75 seconds. Change the queues so that it starts within 30 seconds. Kill nothing, and leave batch at least 80 GiB.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 90. Nothing is killed: batch shrinks as its tasks end. The price is idle room.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reclaiming a share</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption warns, waits and then kills, a little at a time, until a queue has its share back.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two queues are guaranteed 50 GiB each, and preemption is on. Ana&apos;s long tasks in batch borrow the whole cluster. Then Ben&apos;s query arrives in adhoc.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query waits, and one of Ana&apos;s containers is striped. It is still running. What is the countdown for?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a warning. Ana&apos;s master has 15 seconds to give the container back. This one ignores it, so the container will be killed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container was killed, and the query&apos;s master has its place. What became of the work in it?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is lost. The task goes back in line, and will run again from its start.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The query asks for 48 GiB in all, within its guarantee, but holds only 8 GiB. Why is reclaiming so slow?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default a round claims at most 10% of the cluster, and takes only 20% of that claim: here, one container. At this pace the query needs over three minutes to get everything.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the settings so that the query holds its 48 GiB within 25 seconds. Leave batch at least its 50 GiB.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a round claim 0.5 of the cluster, and set the termination factor to 1. One round then warns all that is owed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The master limit</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs wait on an almost empty cluster, because their masters may take only a tenth of it.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every job begins with one container for its master, marked ★, which then asks for the tasks. Three small jobs come to an empty cluster of 100 GiB.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only 24 GiB are in use, yet the third job has not started. What holds it back?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The master limit. By default masters may hold 10% of the queue: 10 GiB. These take 4 GiB each, so a third would not fit.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would the third job start if one task of another job ended? Or does it need more than that?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a whole job to end, because only that frees a master. Watch the first job finish.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class is about to submit 25 jobs at once, each with one master and one task. Set the master share so that all of them finish in time. More is not always better.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master share of 0.5 leaves a task&apos;s room for every master. At 1, the masters fill the cluster, and no task ever runs.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User limits</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One user can fill a queue, until minimum-user-limit-percent makes room for the others.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One queue has the whole cluster of 100 GiB. Ana comes first, with hundreds of short tasks. Ben follows with the same job.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ana&apos;s tasks keep ending, and Ben has waited 25 seconds. Why does each free place go to Ana again?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest job is served first, and by default one user may have the whole queue. We now lower minimum-user-limit-percent from 100 to 30.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We set 30%, yet each of the two holds about 50 GiB. Why not 30?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting is the least that the limit can be. Users who ask split the queue evenly, down to that floor. Nothing was killed on the way.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now five users ask. An even split would be 20 GiB each. Why have Dev and Eva only their masters?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit cannot fall below 30%. The three oldest jobs take about that much each, and the others wait.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the queue so that Dev and Eva hold at least 10 GiB each. Kill nothing.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the minimum user limit to 20, so that it can fall to a fifth of the queue.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIFO against fair</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same two jobs in two queues. One queue serves the oldest first, the other the smallest holder.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two queues of 40 GiB differ in one setting: the order in which they serve their jobs. Each gets the same long job, and then the same short one.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both queues are nearly full, and the short jobs are about to arrive. Which of them finishes first?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one in fair, which gives each free place to the job that holds least. FIFO gives it to the oldest job that still asks.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The short job in fair is done. The one in fifo has not even started. How long must it wait?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until the long job has no task left to ask for. That takes about 50 seconds in all.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair was much better for the short job. Who paid for it?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long job. In fifo it took 76 seconds, and in fair it takes 83. An order moves waiting around, and adds no room.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three equal jobs are about to arrive in fair, and payroll is the first. Change that queue so that payroll is done within 60 seconds, while the queue stays within its 40 GiB.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the queue to fifo. When equal jobs share evenly, all of them finish late.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locality delay</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks pass up free nodes to run beside their data. The delay trades waiting against network traffic.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the data of these jobs is on node-07, in rack-2. A task runs best on that node, next best in its rack, and worst off-switch, in the other rack.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other nodes offered room first. Why did all 6 tasks land on node-07?</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The locality delay lets a job pass up offers. It counts offers, not seconds: here 40, but never more than there are nodes.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next job has 20 tasks, and node-07 holds 8. What did the others do?</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They passed up offers, and then settled: 4 in the rack and 8 off-switch. The job takes 20 seconds. We now set the delay to 0, and run it again.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no delay, all 20 tasks started at once. What did that cost?</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not one runs beside its data. The job takes 14 seconds here, but on a real cluster every task would now read over the network.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same job comes once more. Set the two delays so that 8 tasks run on node-07, none runs off-switch, and the job is done within 22 seconds.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the node delay to 2 and the additional rack delay to 8. Tasks soon settle for the rack, but hold out against the other one.</source>
        <extracomment>lesson-locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations and fragmentation</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free memory in small pieces is no use to a large container, so it reserves a node and waits.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ana&apos;s small tasks spread evenly over the nodes. Then Ben asks for a single container of 12 GiB, well within his queue&apos;s guarantee.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has 22 GiB free. Will Ben&apos;s 12 GiB start at once?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. A container must fit on one node, and the free memory lies in small pieces. That is fragmentation.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One node now has a dotted outline. What does it mean for Ana&apos;s next tasks?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben has reserved that node. It takes nothing new, so each task that ends there widens the gap. Otherwise small tasks would fill every gap first.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben&apos;s container has started, more than 40 seconds late. What did the reservation cost the cluster?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a while Ben reserved a second node. Both gaps stood idle while they grew, and he needed only one. But nothing was killed.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben&apos;s next job needs 16 GiB in one piece. Change the settings so that it has them within 40 seconds from now. Kill at most 4 containers.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption alone does not help. Let it clear reserved nodes too, and it takes its victims from the one node where they make a gap.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitions</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled nodes are kept for their owners, or lent while the owners are away.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two nodes carry a label, which puts each in a partition of its own. Both belong to the queue finance. Ana&apos;s job in general asks for no label, and wants all it can get.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Her job has filled the ssd node, but the secure node stands empty. What is the difference?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ssd partition is shared, so it lends idle room to work without a label. The secure one is exclusive, and takes only work that asks for it.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben&apos;s job asked for secure, holds 20 GiB there and wants more. Could it use a plain node once one is free?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. Work that names a partition runs nowhere else. Each partition is a small cluster, with its own shares.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node so that Ben&apos;s job holds 38 GiB. Ana&apos;s job must not get any of the new room.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node of 20 GiB in the partition secure. A plain or an ssd node would go to Ana&apos;s job.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominant resources</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When vcores count too, a queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has 100 GiB and 100 vcores, and its calculator counts both. Each of Ana&apos;s containers needs 1 GiB and 4 vcores. Ben&apos;s will need 4 GiB and 1 vcore.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only 25 GiB are in use, yet Ana&apos;s job gets nothing more. Why?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 100 vcores are taken. A node is full as soon as any one resource runs out.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two queues have equal capacities. Ben holds 68 GiB, and Ana only 17 GiB. Is that fair?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. Each queue is measured by its dominant resource, the one of which it holds the larger share. Ben has 68% of the memory, and Ana 68% of the vcores.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ana has a deadline. Change the queues so that she holds at least 76 vcores, while Ben keeps at least 16 GiB.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give compute a capacity of 80 and cache 20. A capacity is a share of every resource at once.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restart and a killed master</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work lives through a restart of the ResourceManager, but not through the death of its own master.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ana&apos;s billing job holds 48 GiB in prod. Two things will go wrong: first the ResourceManager restarts, and later her master is killed.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager is about to restart. What happens to the 12 containers that are running?</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing. The restart preserves work: the nodes tell the new ResourceManager what they run, and the master registers again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billing runs on, and half the cluster is free. Why does Ben&apos;s report not start?</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a restart the scheduler hands out nothing for 10 seconds, while it learns what is running.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the master of billing, marked ★, is about to be killed. Do its tasks live through this too?</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. The attempt ends, and all its containers with it. A second attempt gets a new master, and runs the unfinished tasks again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The master will be killed again in a moment, and this time backfill is waiting for room. Change the queues so that billing gets its 48 GiB back. Preempt nothing.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 52. Without it, backfill borrows the room while the new master starts up.</source>
        <extracomment>lesson-restart</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue takes back its share</source>
        <extracomment>reclaim</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch work borrows the idle cluster, until analysts arrive and preemption returns their share.</source>
        <extracomment>reclaim</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing what is left over</source>
        <extracomment>balance</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two queues have their guarantees, and preemption evens out what they borrow from an idle third.</source>
        <extracomment>balance</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost nodes, failed masters and a restart</source>
        <extracomment>failures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications live through a master&apos;s crash, the loss of a node and a restart of the ResourceManager.</source>
        <extracomment>failures</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, cores and GPUs</source>
        <extracomment>gpus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the dominant-resource calculator, each queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>gpus</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption inside a queue</source>
        <extracomment>inside-a-queue</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second user and then an urgent job take containers from the application that filled their own queue.</source>
        <extracomment>inside-a-queue</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed only when needed</source>
        <extracomment>lazy-preemption</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under lazy preemption a chosen container runs on until the starved queue is ready to use its place.</source>
        <extracomment>lazy-preemption</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle nodes, waiting work</source>
        <extracomment>limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has room, yet a user limit, the master limit and a cap on parallel applications hold work back.</source>
        <extracomment>limits</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the right host</source>
        <extracomment>locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks pass up free nodes for a while to run beside their data, then settle for its rack or for anywhere.</source>
        <extracomment>locality</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First come, fair and urgent</source>
        <extracomment>ordering</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same jobs meet a FIFO queue and a fair one; only in the first does priority let a job jump ahead.</source>
        <extracomment>ordering</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled nodes, kept and lent</source>
        <extracomment>partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exclusive partition stays idle for its owner, while a shared one is lent out and then taken back.</source>
        <extracomment>partitions</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One queue outranks another</source>
        <extracomment>queue-priority</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both queues are within their guarantees, yet the one with the higher priority has a node cleared for it.</source>
        <extracomment>queue-priority</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing queues in mid-run</source>
        <extracomment>refresh</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator moves capacity, adds a queue and drains an old one, without stopping any work.</source>
        <extracomment>refresh</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large containers reserve nodes</source>
        <extracomment>reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small tasks leave no gap wide enough, so a large request holds a node until enough of them end.</source>
        <extracomment>reservations</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights and a queue for each user</source>
        <extracomment>weights</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues are created as users arrive, and each newcomer shrinks the others&apos; guarantees.</source>
        <extracomment>weights</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>%1 requests/s · slowed to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests/s · %2/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polling %1 (Hadoop %2) every %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last minute: %1 requests and %2 a second after decompression. A request was under way for %3 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is slow, so it is asked less often than every %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its log is read too, so every container and kill is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its log is not read, so containers that live between two polls are missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording ended at %1 UTC. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has not been seen since %1 UTC, and is tried again and again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>“%1” is not a time zone, such as Europe/Berlin, +05:30, UTC or local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log states its time zone, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s times are in %1, as an epoch value beside one of them shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone that was given, %1, contradicts the log and was not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, but this line, far into the log, shows %2. Import it again with --timezone %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, the zone that was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the log shows its time zone, so its times were read as UTC. --timezone names another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts need the original log, sent as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lines have no times, so only their order is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its times have no milliseconds, so each is taken as the start of its second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings need DEBUG on this logger: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop&apos;s own round tables need DEBUG on this logger: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The older files of the log, back to the last start-up, would give the settings, all nodes and the containers that were already running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short. Its first %L1 lines were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of a search in a ResourceManager log, so lines are missing. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ResourceManager log of Hadoop %3. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An excerpt of a ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %L1 rows were grouped into %L2 rounds by the line numbers of the search. By time alone there would be %L3, since the ResourceManager stalled in the middle of some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amounts are missing from %L1 of its %L2 rows: everything between &lt; and &gt; was lost, as happens when a log is pasted into a web page. Only times, queues and NORM are left of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NORM is NaN in %L1 of its %L2 rows. That is no error: Hadoop 2 starts each queue&apos;s weight as NaN, and sets it only if the queue wants more while there is something to share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers recovered from their nodes after a restart: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it does not say which of an application&apos;s reservations ended, the oldest is taken. Such cases: %L1.</source>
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
        <source>%1: The picture cannot be written: %2</source>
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
    <message>
        <source>Merge logs, saved replies and configurations into a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the preemption rounds, or print one step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what other settings, nodes or work would have done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the connection to a cluster, and save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a live cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this run matches “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a cluster&apos;s address, or a saved cluster&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster is watched as it is, without the options of a simulation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs, saved replies, scenarios, configurations and traces, one recording, or a cluster&apos;s addresses or saved name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a table, a part or a scenario of a recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subcommand “%1” must be the first word.</source>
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
    <name>MissingNodes</name>
    <message>
        <source>The nodes are in /ws/v1/cluster/nodes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MissingQueues</name>
    <message>
        <source>The queues and their settings are in /ws/v1/cluster/scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MissingWork</name>
    <message>
        <source>Containers are in the Timeline server&apos;s YARN_CONTAINER entities, and in Application History under each attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues, users and names are in the Timeline server&apos;s YARN_APPLICATION entities, and in /ws/v1/cluster/apps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running containers are in /ws/v1/cluster/apps/{application}/appattempts/{attempt}/containers, from Hadoop 2.9.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NodeMap</name>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln node</numerusform>
            <numerusform>%1 · %Ln nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned</source>
        <translation>
            <numerusform>%Ln container warned</numerusform>
            <numerusform>%Ln containers warned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) lost</source>
        <translation>
            <numerusform>%Ln node lost</numerusform>
            <numerusform>%Ln nodes lost</numerusform>
        </translation>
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
    <name>Observer</name>
    <message>
        <source>No file covers this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where no reply tells what applications ask for, pending demand is a lower bound, inferred from later allocations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where no reply tells them, guarantees and maximums are worked out from the settings and the nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These queues are named without their parents, so their place in the tree is a guess: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What carries no time is shown at the end of the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for the resource type %1, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine does not accept these settings, so it explains nothing. The next note says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capacity-scheduler.xml and yarn-site.xml, for the queues&apos; guarantees and for explanations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the cluster: a reply of /ws/v1/cluster/nodes, or --nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s whole log, for every container with its locality, and for reservations and kills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reply of /ws/v1/cluster/apps from the time in question, for what applications really ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log begins in mid-run, so containers that it never mentions are missing from the usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanations use an estimate of that demand, which may be too high or too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues below root: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers killed by preemption: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings of preemption: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption rounds with Hadoop&apos;s own table: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts and failovers of the ResourceManager: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers recovered after them: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers whose allocation is not in these sources: %L1. They are drawn from when they must have been running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers whose end is not in these sources: %L1. They are drawn until their application ended or their node came back without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers of unknown size: %L1. The charts leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills that no source states, but that follow from Hadoop&apos;s counters: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications whose queue is not named: %L1. They are shown in a queue of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that no source names, added to make up --nodes: %L1.</source>
        <translation type="unfinished"></translation>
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
        <source>%1 already runs %Ln application(s), and max-parallel-apps allows %2.</source>
        <translation>
            <numerusform>%1 already runs %Ln application, and max-parallel-apps allows %2.</numerusform>
            <numerusform>%1 already runs %Ln applications, and max-parallel-apps allows %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %Ln application(s), and its max-parallel-apps is %2.</source>
        <translation>
            <numerusform>%1 already runs %Ln application, and its max-parallel-apps is %2.</numerusform>
            <numerusform>%1 already runs %Ln applications, and its max-parallel-apps is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the shared partition “%1”, but masters may not borrow.</source>
        <translation>
            <numerusform>It would fit on %Ln node of the shared partition “%1”, but masters may not borrow.</numerusform>
            <numerusform>It would fit on %Ln nodes of the shared partition “%1”, but masters may not borrow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) without a label, but it asks for the partition “%1”.</source>
        <translation>
            <numerusform>It would fit on %Ln node without a label, but it asks for the partition “%1”.</numerusform>
            <numerusform>It would fit on %Ln nodes without a label, but it asks for the partition “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the partition “%1”, but it does not ask for that label.</source>
        <translation>
            <numerusform>It would fit on %Ln node of the partition “%1”, but it does not ask for that label.</numerusform>
            <numerusform>It would fit on %Ln nodes of the partition “%1”, but it does not ask for that label.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), all reserved for other requests.</source>
        <translation>
            <numerusform>It would fit on %Ln node, which is reserved for another request.</numerusform>
            <numerusform>It would fit on %Ln nodes, all reserved for other requests.</numerusform>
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
        <source>It has reserved %Ln node(s).</source>
        <translation>
            <numerusform>It has reserved %Ln node.</numerusform>
            <numerusform>It has reserved %Ln nodes.</numerusform>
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
        <source>It would fit on another node, but it has reserved %Ln node(s) and takes no other, because reservations-continue-look-all-nodes is off.</source>
        <translation>
            <numerusform>It would fit on another node, but it has reserved %Ln node and takes no other, because reservations-continue-look-all-nodes is off.</numerusform>
            <numerusform>It would fit on another node, but it has reserved %Ln nodes and takes no other, because reservations-continue-look-all-nodes is off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), but keeps off the nodes on which an earlier master of it failed.</source>
        <translation>
            <numerusform>It would fit on %Ln node, but keeps off the nodes on which an earlier master of it failed.</numerusform>
            <numerusform>It would fit on %Ln nodes, but keeps off the nodes on which an earlier master of it failed.</numerusform>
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
        <source>The limit is this user&apos;s share, %1, of the %2 held by the %Ln user(s) with requests, rounded up.</source>
        <translation>
            <numerusform>The limit is this user&apos;s share, %1, of the %2 held by the %Ln user with requests, rounded up.</numerusform>
            <numerusform>The limit is this user&apos;s share, %1, of the %2 held by the %Ln users with requests, rounded up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not count %Ln user(s) whose applications all wait on a master limit.</source>
        <translation>
            <numerusform>It does not count %Ln user whose applications all wait on a master limit.</numerusform>
            <numerusform>It does not count %Ln users whose applications all wait on a master limit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit holds it now, but %1 looks at waiting applications only when an application or a node comes or goes.</source>
        <translation type="unfinished"></translation>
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
        <source>%1 holds %2 in %3, over the user limit of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can never fit in %1: it needs %2, and the queue&apos;s maximum is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2. With %3 more that makes %4, over its maximum of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may use the partition “%2”, but has no capacity in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not use the partition “%2”.</source>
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
        <source>It can never fit: no one node has all of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit on a node, but reservations of %1 count as used. That leaves %2 for %3, and it needs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster is full: it needs %1, and %2 is free in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition “%1” is full: it needs %2, and %3 is free in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which wants %3 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes before it in %2 and needs %3, but the queue has room for %4. Until that fits, nobody behind it is served.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which needs %3. The %4 that is free for that queue is kept from the queues behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes before it in %2, and wants %3 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager has restarted, and schedules nothing for another %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It insists on its hosts or racks, and none of them can take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and others come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing holds it back: it gets containers as nodes heartbeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is %1 of the %2 that the queue can reach, rounded up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One user&apos;s masters may hold %1 of the queue&apos;s guarantee of %2, rounded up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maximum is %1 of its parent&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is the queue&apos;s guarantee of %1 times a user-limit-factor of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is the minimum-user-limit-percent, %1, of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller masters are rounded up to the minimum allocation of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only memory is compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No usable nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel limit: %1 of %2 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master limit: %1 + %2 is over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User&apos;s master limit: %1 + %2 is over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not looked at since its limit rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No nodes without a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No nodes in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No access to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No capacity in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can never fit: no node has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User limit: %1 is over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster full: needs %1, %2 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition full: needs %1, %2 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not fit now: needs %1 on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its reserved node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager is recovering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoids the nodes that have room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrowing delay: %1 of %2 offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insists on its hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locality delay: %1 of %2 offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room; others come first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Served as nodes heartbeat</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 waits for its master of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for its master of %1.</source>
        <translation type="unfinished"></translation>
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
        <source>Hadoop has dropped its record of %1 in %2, and serves that user no more until another application comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would fit in the shared partition “%1”, but %2 has borrowed %3 there, over the user limit of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2. By dominant share, that counts as full against the %3 that it may hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum: %1 + %2 is over %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OnlyRounds</name>
    <message>
        <source>This log holds only preemption rounds. The Debug layout shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log holds only preemption rounds, and their amounts are missing. The Debug layout shows what is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PickingText</name>
    <message>
        <source>Choose containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln chosen, %1</source>
        <translation>
            <numerusform>%Ln chosen, %1</numerusform>
            <numerusform>%Ln chosen, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round chooses %Ln container(s) holding %1, which leaves %2 of its budget.</source>
        <translation>
            <numerusform>The round chooses %Ln container holding %1, which leaves %2 of its budget.</numerusform>
            <numerusform>The round chooses %Ln containers holding %1, which leaves %2 of its budget.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 on %3 · priority %4 · %5 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation then lacks %1, and %2 of the budget is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %1 of the target and %2 of the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4, whose queue %5 has the higher priority and has reserved %6 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4 in %5, which has reserved %6 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations go first, so that of %1 on %2 counts %3 towards what %4 must give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) because it only borrows %3, and borrowers go first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) although it is a master, because %3 still owes %4 after all its other containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %4 still owed inside %3, the round chooses %1 (%2): its application ranks last of those that owe, and loses its least urgent, newest containers first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %4 still to take from %3, the round chooses %1 (%2): the application served last loses first, starting with its least urgent, newest containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn or kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned, %2 killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and makes %3 killable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and kills %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It cancels %Ln reservation(s).</source>
        <translation>
            <numerusform>It cancels %Ln reservation.</numerusform>
            <numerusform>It cancels %Ln reservations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln reservation(s).</source>
        <translation>
            <numerusform>It moves %Ln reservation.</numerusform>
            <numerusform>It moves %Ln reservations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forgets %Ln old warning(s).</source>
        <translation>
            <numerusform>It forgets %Ln old warning.</numerusform>
            <numerusform>It forgets %Ln old warnings.</numerusform>
        </translation>
    </message>
    <message>
        <source>The round warns %1, which dies if a round chooses it again after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round leaves %1 waiting: it was warned %2 ago, and has %3 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round kills %1: it was warned %2 ago, and the wait of %3 is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned %2 ago, %1 becomes killable, and dies once a queue below its guarantee needs its node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round cancels the reservation of %1 for %2 on %3 at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round moves the reservation of %1 for %2 to %3, which can be cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round spares %1: its warning is %2 old, and one is kept for only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop lists it under the record of its reservation, so its master is not told, and it does not die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is reserved, so none is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is asked of any queue, so no container is looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only masters are left, and none of them is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureMaker</name>
    <message>
        <source>guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untouchable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NORM %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in no pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used, %2 pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>%1 cannot be written: only charts are saved as SVG. Choose PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: the picture is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintoutMaker</name>
    <message>
        <source>The coming round, number %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Reconstructed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preemption round has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no rounds, warnings or kills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds that Hadoop did not log are known only from their warnings and kills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts are missing from the tables that Hadoop logged. --round N shows what is left of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reasons are reconstructed: our engine runs on what was observed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--all lists each round, and --round N shows its steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--all lists each round with the NORM that Hadoop logged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuestionOptions</name>
    <message>
        <source>Fork at this time, and not at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a Hadoop property. An empty value unsets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try each value, and with several keys each combination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to the settings of this configuration file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add nodes: COUNTxMEMORY,VCORES, perhaps with @PARTITION.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last N nodes, or those named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an application, such as queue=adhoc,tasks=50,memory=8GiB,duration=2m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run so many seeds and give ranges; 5 if durations are guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RebuiltAllocation</name>
    <message>
        <source>The maximum allocation is taken to be the size of the largest container seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum allocation is taken to be %L1 MiB, since every container seen is a multiple of that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RebuiltCalculator</name>
    <message>
        <source>No reply names the resource calculator. The limits count more than memory, so the dominant one is assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply names the resource calculator. No limit counts vcores, so the default one is assumed, which looks at memory alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RebuiltPreemption</name>
    <message>
        <source>/conf shows only the preemption settings of yarn-site.xml. Unless a file or a log gives others, the rest are taken to be Hadoop&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption is on, but the scheduler&apos;s reply does not tell its interval, wait and limits. Unless /conf, a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RebuiltSettings</name>
    <message>
        <source>No reply tells the locality delays, the assignments per heartbeat, asynchronous scheduling, the queue mappings, or the weights of idle users. Unless a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version does not tell the order of applications or the priorities of queues. First in, first out and equal priorities are assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version does not tell maximum-am-resource-percent. It is estimated from each queue&apos;s limit where the cluster&apos;s size is known, and else taken to be 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capacity-scheduler.xml holds the settings that the replies leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start-up lines name the queues, but do not give their absolute capacities. Only capacity-scheduler.xml does.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reconstruction</name>
    <message>
        <source>The cluster&apos;s size is known, but not that of each node, so whether a container fits on one is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster runs the Fair Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster runs the FIFO Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queues&apos; settings are not known, so the engine cannot stand in for this cluster. Add its capacity-scheduler.xml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop&apos;s version is not known. The rules are those of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster runs Hadoop %1. The rules are those of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers were preempted, so the monitor is taken to be on. Add yarn-site.xml for its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each queue&apos;s demand is the PEN that Hadoop logged, shared among its applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What applications ask for is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster could not be seen at this moment. This is its last known state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demand is estimated from later allocations, so it may be too high or too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers of unknown size, taken to be like the others of their application: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes of unknown size, taken to be like most others: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the cluster is not known at this moment, so the engine cannot stand in for it. Choose a moment after its nodes have registered, or import the files again with --nodes or with a saved reply of /ws/v1/cluster/nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers on unknown nodes, put where there is most room: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting masters of unknown size, taken to be the smallest container: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications whose containers are not listed, so that what they hold was spread over the nodes: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations on unknown nodes, put where there is most room: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording. It can be opened while it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this long, not at Ctrl+C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget what is older than this, such as 7d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the recording with --output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1 up to %2 UTC, with %3 requests. In the last minute: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster is seen again at %1 UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded up to %1 UTC · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordedText</name>
    <message>
        <source>Hadoop&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message>
        <source>amounts are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Hadoop logged %Ln row(s) for this round, but all amounts are missing from the file, so only NORM is known.</source>
        <translation>
            <numerusform>Hadoop logged %Ln row for this round, but all amounts are missing from the file, so only NORM is known.</numerusform>
            <numerusform>Hadoop logged %Ln rows for this round, but all amounts are missing from the file, so only NORM is known.</numerusform>
        </translation>
    </message>
    <message>
        <source>NaN is no error. It means that the queue took part in no pass of the sharing: it wanted nothing, or nothing was free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NORM of 1 means that the queue was the only one among its siblings that wanted more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has a queue several times in this round, as old versions print it once for each partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Hadoop selected %Ln container(s).</source>
        <translation>
            <numerusform>Hadoop selected %Ln container.</numerusform>
            <numerusform>Hadoop selected %Ln containers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round was planned on a copy of the cluster, so nothing follows from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round warned and killed nothing, so nothing follows from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who got the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how the warnings ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was warned in round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No warning of it is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed in round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording does not say on which node it ran, and so not who got its space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the recording ends, nobody has taken its space on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody took its space on %1 within %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its space on %1 went back to the same application %2 later, as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its space on %1 went to %2 in %3, %4 later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was killed in round %1, %2 after its warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its warning of %1 is the last that is recorded of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was spared: no round chose it once the wait was over, and the warning lapsed after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not killed: its master gave it back %1 after the warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not killed: it ended %1 after the warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>In the %Ln row(s) that Hadoop logged, no queue is asked to give anything up.</source>
        <translation>
            <numerusform>In the %Ln row that Hadoop logged, no queue is asked to give anything up.</numerusform>
            <numerusform>In the %Ln rows that Hadoop logged, no queue is asked to give anything up.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop logged that %1 holds %2 against an ideal share of %3, with %4 to take and %5 asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Of the space of %Ln killed container(s), that of %1 went to other applications, and that of %2 back to the victim.</source>
        <translation>
            <numerusform>Of the space of %Ln killed container, that of %1 went to other applications, and that of %2 back to the victim.</numerusform>
            <numerusform>Of the space of %Ln killed containers, that of %1 went to other applications, and that of %2 back to the victim.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of its %Ln warning(s), the recording shows %1 ending in a kill, %2 without one, and %3 still open.</source>
        <translation>
            <numerusform>Of its %Ln warning, the recording shows %1 ending in a kill, %2 without one, and %3 still open.</numerusform>
            <numerusform>Of its %Ln warnings, the recording shows %1 ending in a kill, %2 without one, and %3 still open.</numerusform>
        </translation>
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
        <source>This file is already in use as an input or another output, and would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much happens at one moment for a recording to hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: the disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file exists and is not a recording, so it is not replaced. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is damaged: its table “%1” is missing or was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another yarnscope is writing this file. Stop that first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: it has reached a size limit or a quota, or the disk is failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is a recording or another database, so it is not replaced. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The queue does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is a parent, and only leaves take applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster already holds as many applications as it may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue already holds as many applications as it may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user already has as many applications in the queue as one may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container is larger than the maximum allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue may not use that partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user may not submit to the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ResourceManager refused it.</source>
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
    <name>Replies</name>
    <message>
        <source>The JSON ends before its brackets close: the reply was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text follows the end of the JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is not valid UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break or another control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: a comma, colon, quote or bracket is missing or out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: a value is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is larger than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be true or false, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a time in milliseconds since 1970, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue has no “queueName”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue&apos;s path is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scheduler&apos;s reply lists no queues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML declares a document type, which no reply of YARN does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML ends before its elements close: the reply was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the JMX beans of a %1, not of a ResourceManager.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a standby ResourceManager&apos;s redirection, with no data. Ask the active one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This answer has no data: neither ResourceManager was active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a web page, not a reply in JSON or XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a fragment from the middle of a reply. Save the whole reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is plain text, not a reply in JSON or XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the server&apos;s error message, with no data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a reply of a ResourceManager or a Timeline server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This application has no id, so nothing can be said about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reply is from a standby ResourceManager, which knows nothing of the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a summary of flows. It has no applications or containers; ask the Timeline server for the “apps” of a flow run, and for their YARN_CONTAINER entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list has exactly 100 entities, which is the Timeline server&apos;s default limit. Ask with a higher “limit” for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The applications and what they ask for are in /ws/v1/cluster/apps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table only dates replies. Give them with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queues below %1 add up to less than 100%. The rest is kept in an idle queue, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These Timeline entities are an application&apos;s own (%1), not YARN&apos;s. Ask for YARN_CONTAINER, YARN_APPLICATION_ATTEMPT and YARN_APPLICATION.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply has more than %L1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACLs hide the figures, requests and containers of %L1 of the %L2 live applications. Ask as a user in yarn.admin.acl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries that have no id of YARN&apos;s, and were skipped: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers since the ResourceManager became active: %L1 node-local, %L2 rack-local and %L3 off-switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies of a ResourceManager or a Timeline server: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies that do not say when they were served, and are dated by the latest time that they mention: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies that hold no time, and are dated by when their files were written: %L1. “curl -i” saves the server&apos;s clock too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rewind</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version decides otherwise than the one that recorded the run. The answer is for its own decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preemption round runs at %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation is still being run again up to this moment. The exact answer follows by itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>There is no round “%1”. The recording has none; “next” plans one at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no round “%1”. The recording has rounds %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundReason</name>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only observing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by the master limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by max-parallel-apps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trimmed by the user limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Booked to another partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The asker has its guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The asker is at its maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little to share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is protected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within its guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within its ideal share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough is killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dead zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounded to nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the budget left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger than a round&apos;s budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target on its partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One type is not over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frees no wanted type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master, set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master within the kept share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned, still waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warning has lapsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation is too young</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reserving queue has its guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not outranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over its queue&apos;s quota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation fits already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node cannot be cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off inside queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue does not count as wanting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue is too empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application is within its ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue&apos;s cap is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same user, no lower priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user is not over the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user would fall to the limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundReport</name>
    <message>
        <source>%1, at %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   - %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A * marks a cell that the step has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>· %1 = %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), first %1: %2</source>
        <translation>
            <numerusform>%Ln round, first %1: %2</numerusform>
            <numerusform>%Ln rounds, first %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is taken</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundStepper</name>
    <message>
        <source>The round has no step “%1”. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundStory</name>
    <message>
        <source>%1 takes effect only at a restart, so it cannot change this round. A what-if can try it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>The coming round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would take something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks, cancels or moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln other reason(s)</source>
        <translation>
            <numerusform>%1, and %Ln other reason</numerusform>
            <numerusform>%1, and %Ln other reasons</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what a round would do at %1, planned on a copy of the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps are reconstructed: our engine runs on what was observed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The steps are reconstructed: our engine chooses %1 of the %Ln container(s) that Hadoop warned or killed here.</source>
        <translation>
            <numerusform>The steps are reconstructed: our engine chooses %1 of the %Ln container that Hadoop warned or killed here.</numerusform>
            <numerusform>The steps are reconstructed: our engine chooses %1 of the %Ln containers that Hadoop warned or killed here.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop did not log this round; it is known only from its warnings or kills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The round now chooses %Ln container(s), where it chose %1.</source>
        <translation>
            <numerusform>The round now chooses %Ln container, where it chose %1.</numerusform>
            <numerusform>The round now chooses %Ln containers, where it chose %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No decision of this round differs. The first that does is in round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decision of this round differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No decision differs in this round or in the next %Ln round(s).</source>
        <translation>
            <numerusform>No decision differs in this round or in the next %Ln round.</numerusform>
            <numerusform>No decision differs in this round or in the next %Ln rounds.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starved for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inherited from %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set for all queues, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: no round runs at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: a round runs at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: the demand of %1 is %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: the guarantee of %1 is %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: in %1, %2 is untouchable instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: the ideal share of %1 is %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: %1 is asked for %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: %1 is now chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: %1 is no longer chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference: %1 is %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amounts are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No warning or kill recorded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>container %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a queue in a partition</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vcore</numerusform>
            <numerusform>%Ln vcores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By queue priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For reservations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To balance queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside queues</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this round step by step. “next” is the one that would come at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan that round again with this property, and say what differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set needs --round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List each round, also those that take nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --all or --round, not both.</source>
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
        <source>--order must be ascending or native, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>The scheduler&apos;s monitor is off, so no round runs and nothing is ever preempted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy only observes: it chooses containers, but never warns or kills them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application asks for anything, so nothing needs to be freed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is due %2 more, and the %3 that is free goes to it without preemption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2, but what it has reserved counts as served, which leaves a demand of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2 on %3, but the %4 that it uses is booked to %5, and a round treats the two apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its guarantee of %4, and nothing is taken to lift it further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its maximum of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is due only %2, less than its guarantee, because %3 has just %4 to share and %5 is untouchable in protected queues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 over its guarantee of %3, but its preemption is disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, within its guarantee of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, within the %3 that it may keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 and may keep %3, but %4 of it is already killable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, over its guarantee of %3 but inside the dead zone, which ends at %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 too much, but scaled by %3 to %4 and then paced by %5, that rounds to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target of %1 for %2 is met, so %3 and all after it are spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 left of this round&apos;s budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2 is larger than a round&apos;s whole budget of %3, so it can never be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is asked of %1 on %2, where %3 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target of %1 is not above 0 in every resource type, so conservative-drf spares %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open target is %1, and %2 with its %3 would free none of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selector “%1” has already chosen %2 in this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier round made %1 killable, so it is not chosen again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This selector never takes a master, so it passes over %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a master, %1 is set aside until all other containers of %2 have been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masters left in %1 hold %2, within the %3 kept for them, so %4 is spared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round chooses %1, which was warned %2 ago and may be killed only after %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warning that %1 got %2 ago is forgotten, because a warning is kept for only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation of %1 on %2 is %3 old, and room is made for it only after %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has reserved %2, but with %3 it already has its guarantee of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has reserved %2, but its priority is above that of no other queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with priority %2 does not outrank %3 with priority %4, so %5 stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 that may still be taken from %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 fits once what is free, killable or chosen there is counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 would still lack %4 with all that may be taken there, so nothing is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption inside queues is off, so the applications of %1 take nothing from each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption inside %1 is disabled for that queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an ideal share of %1 against %2 used and pending, %3 does not count as wanting, so its applications are not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2 of its guarantee, and its applications are compared only from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a single application, so there is nobody inside it to take from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 beside its master, within its ideal of %3 and a margin of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could spare %2, but the cap of %3 for one round inside %4 is used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2, as does the application that asks, and its priority of %3 is not below that one&apos;s %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, not over the user limit of %3, so %4 gives nothing to other users.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the %1 of %2, %3 would fall from %4 to the user limit of %5 or below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because masters hold %2 of the master limit of %3 and the next needs %4.</source>
        <translation>
            <numerusform>The round counts no demand for %Ln application in %1, because masters hold %2 of the master limit of %3 and the next needs %4.</numerusform>
            <numerusform>The round counts no demand for %Ln applications in %1, because masters hold %2 of the master limit of %3 and the next needs %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because the masters of %2 hold %3 of that user&apos;s limit of %4 and the next needs %5.</source>
        <translation>
            <numerusform>The round counts no demand for %Ln application in %1, because the masters of %2 hold %3 of that user&apos;s limit of %4 and the next needs %5.</numerusform>
            <numerusform>The round counts no demand for %Ln applications in %1, because the masters of %2 hold %3 of that user&apos;s limit of %4 and the next needs %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because of max-parallel-apps.</source>
        <translation>
            <numerusform>The round counts no demand for %Ln application in %1, because of max-parallel-apps.</numerusform>
            <numerusform>The round counts no demand for %Ln applications in %1, because of max-parallel-apps.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3, but holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 against a user limit of %3. That leaves %4 to share inside %5, which is not above 0 in every resource type, so conservative-drf gives %6 no share.</source>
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
    <name>SavedClusters</name>
    <message>
        <source>A cluster has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” of the cluster “%2” has the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a file of saved clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this file, as version %1. This one reads %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved cluster needs a name that is not an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address holds a password, which is never saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster is saved as “%1”.</source>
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
    <message>
        <source>Write a bound in words, as in “at most 30s” or “at least 4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a “queue”, and no other subject.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be measured on one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“from” must not be later than “at”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expectation needs at least one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each time in a lesson must be later than the one before, and than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A challenge needs at least one goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This goal lies after the challenge&apos;s “until”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list may have up to %1 expectations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson may have up to %1 stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“listed” needs at least one task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “listed”, or “tasks” and “duration”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run may have up to %L1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This generator would make more than the limit of %L1 applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its aliases written out, this has more than %L1 values or %2 MiB.</source>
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
    <message>
        <source>A change that you had made no longer fits the scenario, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be recorded here. The disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingEdits</name>
    <message>
        <source>A queue needs a name with no spaces or commas, such as “adhoc”, or “batch.nightly” for one inside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue “%1” is listed above “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two queues named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster needs at least one queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE with a key that starts with “yarn.”.</source>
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
    <message>
        <source>Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes to %L2% of the cluster, but the queue&apos;s maximum to only %L3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is less than its children&apos;s capacities, which add up to %L2 MiB and %L3 vcores.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The cluster as it was at %1. What was running takes its place in the first %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SharingText</name>
    <message>
        <source>What may be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no queue is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 in use, no queue holds more than its guarantee, so nothing may be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees, and all of it may be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees: %2 may be taken, and %3 is untouchable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 used − %3 guaranteed = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ideal share starts at what the queue uses within its guarantee, plus what is untouchable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts at %2 and wants more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to share</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queue(s) wanting more.</source>
        <translation>
            <numerusform>The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queue wanting more.</numerusform>
            <numerusform>The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queues wanting more.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideal shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing to share</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>settled in %Ln pass(es)</source>
        <translation>
            <numerusform>settled in %Ln pass</numerusform>
            <numerusform>settled in %Ln passes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and %4 is due %5, which is %6 less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and no queue has to give anything up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 less than it holds, although no queue is due more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every queue is due just what it holds, %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues, which may now pass their guarantees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues. Demand lifts a leaf only to its guarantee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass %1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %Ln neediest queue(s) are level, and accept %1 of the %2 that is free.</source>
        <translation>
            <numerusform>The neediest queue accepts %1 of the %2 that is free.</numerusform>
            <numerusform>The %Ln neediest queues are level, and accept %1 of the %2 that is free.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no leaf to take from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln queue(s)</source>
        <translation>
            <numerusform>%1 from %Ln queue</numerusform>
            <numerusform>%1 from %Ln queues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all the round asks %Ln queue(s) for %1.</source>
        <translation>
            <numerusform>In all the round asks %Ln queue for %1.</numerusform>
            <numerusform>In all the round asks %Ln queues for %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep; the round&apos;s budget cuts that to %3, of which the round asks for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep, and the round asks for %3 of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale = %1 ÷ %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead zone = %1 × %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pace = %1 × %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts all %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, which meets its demand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its maximum allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its guarantee or its use allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its demand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its guarantee or use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fill %2 · offer = %3 × %4 = %5 · accepted %6 · bound: %7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap and pace</source>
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
        <source>The run was stopped, and nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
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
    <message>
        <source>A scenario, Hadoop configuration files, and traces: SWIM, SLS, SYNTH, Rumen or DynoYARN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the scenario&apos;s expectations, and exit with 1 if one fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--list-examples stands alone.</source>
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
        <source>Only settings and nodes can be changed in an observed cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was ended because no application could make progress. Applications left: %L1, of which the first is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SnapshotText</name>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s), %1 with demand</source>
        <translation>
            <numerusform>%Ln queue, %1 with demand</numerusform>
            <numerusform>%Ln queues, %1 with demand</numerusform>
        </translation>
    </message>
    <message>
        <source>The round sees %1 of %2 in use, and no demand for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The round sees %1 of %2 in use, and a demand for %3 more in %Ln queue(s).</source>
        <translation>
            <numerusform>The round sees %1 of %2 in use, and a demand for %3 more in %Ln queue.</numerusform>
            <numerusform>The round sees %1 of %2 in use, and a demand for %3 more in %Ln queues.</numerusform>
        </translation>
    </message>
    <message>
        <source>budget = %1 × %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications ask for %1, but limits let only %2 count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reservations hold %1 of what is in use; without them the demand is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already killable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a user in a queue</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3 and holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>room = %1 − %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>This is not a file that can be read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends before this line, so it has changed since the import.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decommissioning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decommissioned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebooted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved</source>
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
        <source>Warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack-local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended with its attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost in a restart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepColumn</name>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Default partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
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
    <message>
        <source>Unknown queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source does not tell its exit status.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominant resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>%1 MiB: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GiB</source>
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
        <source>The file grows more than %1-fold when it is unpacked, which is the limit. Unpack it yourself if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is protected by a password. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an archive, not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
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
        <source>%Ln container(s) killed by preemption at %1</source>
        <translation>
            <numerusform>%Ln container killed by preemption at %1</numerusform>
            <numerusform>%Ln containers killed by preemption at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned at %1</source>
        <translation>
            <numerusform>%Ln container warned at %1</numerusform>
            <numerusform>%Ln containers warned at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) spared at %1</source>
        <translation>
            <numerusform>%Ln container spared at %1</numerusform>
            <numerusform>%Ln containers spared at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) from %1 to %2</source>
        <translation>
            <numerusform>%Ln container from %1 to %2</numerusform>
            <numerusform>%Ln containers from %1 to %2</numerusform>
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
        <source>Up to %Ln container(s) at once</source>
        <translation>
            <numerusform>Up to %Ln container at once</numerusform>
            <numerusform>Up to %Ln containers at once</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 of its memory is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln node</numerusform>
            <numerusform>%1 · %Ln nodes</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to fold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to show its nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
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
        <source>Warned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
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
        <source>Opportunistic containers are run as guaranteed ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job needs “job.start.ms”.</source>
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
    <message>
        <source>A request needs “runtimes” or “averageRuntime”, of at most ten years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where “numInstances” and the number of “runtimes” differ, “numInstances” counts, and the times are taken in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A DynoYARN application needs “submitTime”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a number of 0 or more, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This object needs “%1”, an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts without a start or an end are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Rumen job needs “submitTime”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs whose time of submission is unknown are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list needs an entry with a weight above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs “val”, or “discrete” with as many “weights”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SYNTH workload needs “num_jobs”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size needs “memoryMB”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line was skipped as a spreadsheet&apos;s total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each attempt of a map or a reduce becomes a task, and reduces wait for all maps. Where a job gives no size, a container has %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers without a size have %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job would have more than %L1 tasks, or one of more than ten years.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SWIM gives only bytes, so each job gets one map of %L1 MiB per %L2 MiB of input and one reduce of %L3 MiB per %L4 MiB of shuffle and output. A task takes %L5 s, and a second more for every %L6 MiB. The settings yarnscope.trace.* change this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task time of 1 is read as %L1 ms (yarnscope.trace.synth-time-unit). Deadlines and reservations of the plan are not simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace may list up to %L1 jobs and tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes without a size have %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first job&apos;s time is %1, which looks like seconds since 1970. It is read as milliseconds, like all times of this format.</source>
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
    <name>WaitSheet</name>
    <message>
        <source>Why it waits, reconstructed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying fixes on a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ahead of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change that was tried helps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If nothing is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>This is for a cluster, not for files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep has several changes. Choose one, and give it with --set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an input or an example to fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is changed again later in the run, so the new value holds only until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than the queue&apos;s maximum allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue “%1” would reject it. Name a leaf queue that is running, and that user “%2” may submit to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends at this moment, so no change has any effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed nodes go at once, and their containers are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” would be smaller than the minimum allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no setting of the scheduler, and has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings need a restart, so the variant restarts the ResourceManager at the fork. Its containers live on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded simulation is repeated exactly, so it has only its own seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1, which was %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read only at a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for a simulation, not for the files of a real cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording is the whole baseline. Give changes with --set, --with, --add-nodes, --remove-nodes or --submit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is varied, so it can be given only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the values to try, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node “%1” is not in the cluster at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be more than nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not KEY=A,B,C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not FIELD=VALUE. The fields are queue, tasks, memory, vcores, duration, name, user and master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications that were rejected, failed, were killed, or were left when the run ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median time from an application&apos;s submission to its finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 95th percentile of the time from an application&apos;s submission to its finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 95th percentile of the time from the request for a container to its allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median time from the request for a container to its allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers killed by preemption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory times run time of the containers that were killed, given back after a warning, or lost with their node or their master.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the last application finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the tasks&apos; containers that were placed on a preferred node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean share of the cluster&apos;s memory in use, until the run ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory-seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory times the time for which it was held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB·h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB·s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes the master limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reserves %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives up its reservation of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is warned about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 becomes killable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 to preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ends with status %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an attempt of %1 ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes: every decision is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody loses or gains notably.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its median application takes %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its slowest applications take %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its 95th-percentile wait is %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its median wait is %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lost work is %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 no longer finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 now finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 loses most: it takes %3 instead of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 gains most: it takes %3 instead of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The added application %1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The added application %1 does not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decision differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first decision that differs is at %1. Baseline: %2. Variant: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording holds no work after this moment, so the baseline&apos;s error is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline runs work in %1 while the recording has none there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline matches the recording in every queue&apos;s memory-seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s largest error against the recording is %1, in the memory-seconds of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures are means of %1 seeds, with their range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) added</source>
        <translation>
            <numerusform>%Ln node added</numerusform>
            <numerusform>%Ln nodes added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) removed</source>
        <translation>
            <numerusform>%Ln node removed</numerusform>
            <numerusform>%Ln nodes removed</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 submitted to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yarn rmadmin -refreshQueues is enough: no restart is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refreshQueues is not enough: the ResourceManager must be restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline %1, variant %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No queue loses as a whole, but %Ln application(s) do.</source>
        <translation>
            <numerusform>No queue loses as a whole, but %Ln application does.</numerusform>
            <numerusform>No queue loses as a whole, but %Ln applications do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish later.</source>
        <translation>
            <numerusform>%Ln application finishes later.</numerusform>
            <numerusform>%Ln applications finish later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish sooner.</source>
        <translation>
            <numerusform>%Ln application finishes sooner.</numerusform>
            <numerusform>%Ln applications finish sooner.</numerusform>
        </translation>
    </message>
    <message>
        <source>the ResourceManager restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its count of unfinished applications is %1 instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption kills %1 of its containers instead of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 takes %3 instead of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more queue(s)</source>
        <translation>
            <numerusform>%Ln more queue</numerusform>
            <numerusform>%Ln more queues</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not rely on this verdict: the baseline does not repeat the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This verdict is unchecked: the recording holds no work after this moment, so every duration is a guess and nothing new arrives. Fork earlier for a firmer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This verdict is rough: most tasks did not end within the recording, so their durations are guesses. A longer recording gives a firmer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A container in this queue can have at most %L1 MiB and %2 vcores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 combinations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop would refuse %L1 of the %L2 combinations, so they are left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Only this application: its id, number or name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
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
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This offset or date, not the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this container ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What deserves attention, ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed from this time until --at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask one question: --application, --container, --findings or --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is later than --at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is submitted only later, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No master waits at %1. The source does not tell what running applications ask for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it has ended (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it asks for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source does not tell what %1 asks for at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstructed by our engine from what was observed at %1 UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough alone: %1</source>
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
        <source>light or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then select what Find would: an id, a name, a node or a queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then mark the range from this time, and show what changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrangement of the views: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this preemption round, or “next”, in the Debug layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand at this step of it, such as size, 4 or share:2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the what-if of this setting, forked --at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the what-if of a sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs --round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is for --screenshot. In the window, press What if.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::AddNodesDialog</name>
    <message>
        <source>Add nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They join the cluster now, empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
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
        <source>Rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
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
    <message>
        <source>This source names no application by this time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::AssumptionsPage</name>
    <message>
        <source>What was assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline against the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulation is forked exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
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
    <name>yarnscope::BreakpointDialog</name>
    <message>
        <source>Add a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running forwards or backwards stops where it is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue loses a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An application loses a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue is starved for so long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::BreakpointList</name>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: hit %Ln time(s) so far. Click to switch it off or on; Delete removes it.</source>
        <translation>
            <numerusform>%1: hit %Ln time so far. Click to switch it off or on; Delete removes it.</numerusform>
            <numerusform>%1: hit %Ln times so far. Click to switch it off or on; Delete removes it.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove the Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::CastList</name>
    <message>
        <source>Live applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1 waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, wants %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More: %1 running, %2 waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ChangePage</name>
    <message>
        <source>The change as XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop configuration (*.xml)</source>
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
    <message>
        <source>Save the chart as PNG or SVG…</source>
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
    <name>yarnscope::ChoiceDialog</name>
    <message>
        <source>Kill an application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends now, with all its containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It registers again now, empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none to choose.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Classroom</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ClusterList</name>
    <message>
        <source>Give a ResourceManager&apos;s address. Nothing on the cluster is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a cluster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ConnectDialog</name>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yarnscope only reads. Kerberos uses the ticket that you have from kinit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://rm1:8088, http://rm2:8088, or a gateway&apos;s base path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yarn-site.xml; capacity-scheduler.xml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A yarn-site.xml fills in the addresses. A capacity-scheduler.xml tells what HTTP does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuration files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates in PEM form, for https</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For simple authentication or a gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a gateway; never saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 6h; 15m if the log can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, if you want to keep these settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://host:8188, for looking back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://host:port, socks5://host:port or system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JMX address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a gateway serves it apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by itself; “off” reads none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log&apos;s time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked out by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those nearest to the cluster&apos;s version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the main settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ContrastTable</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>much the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures by queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures by application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application runs after this moment.</source>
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
    <name>yarnscope::Debugger</name>
    <message>
        <source>From a &amp;Victim to Its Round, and Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the Container&apos;s &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a container that was warned or killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a container that has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a container.</source>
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
    <message>
        <source>the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless you save, what has been recorded of the cluster is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unsaved recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless you save, the recording that was recovered is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a Cl&amp;uster…</source>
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
    <message>
        <source>Find an id, name or node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::FindingsBar</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings at this moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstructed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ForecastStrip</name>
    <message>
        <source>Reconstructed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our engine, run on what was observed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::FormDialog</name>
    <message>
        <source>This must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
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
    <message>
        <source>&amp;Undo the Last Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queues…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kill an Application…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Nodes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore a Node…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the Resource&amp;Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chan&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::KillTable</name>
    <message>
        <source>Killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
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
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for preempted containers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source does not tell which containers were preempted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No container has been preempted by this time.</source>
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
        <source>No node has registered yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No application held a container in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source names no container in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the timeline as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No container is known to have been preempted in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the lanes in view as a table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen the window in this language?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That closes what is open. Otherwise the language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::Layouts</name>
    <message>
        <source>&amp;Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonPanel</name>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonText</name>
    <message>
        <source>Lesson</source>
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
        <source>In the charts and the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run and change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons and scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layouts and the round stepper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In other views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panes</source>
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
    <name>yarnscope::NewScenarioDialog</name>
    <message>
        <source>New scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as one small file, and then runs. You can go on changing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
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
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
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
        <source>Each runs for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an Application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each application needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of the queues above that has none inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each application needs a user.</source>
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
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of the cluster since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source names no node at this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln rack</numerusform>
            <numerusform>%Ln racks</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see all racks (Backspace)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a rack to see its nodes (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeStage</name>
    <message>
        <source>Nodes and their containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warned, %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First %1 of %2 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all: node-local %1 · rack-local %2 · off-switch %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warned %1 · killed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, exclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vcores free: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block is a container, ★ a master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>a count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reserved</source>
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
    <name>yarnscope::PaneMenu</name>
    <message>
        <source>&amp;Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to the Next Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;arrower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::PictureView</name>
    <message>
        <source>Picture of the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted in this pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M</source>
        <comment>a master</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueBars</name>
    <message>
        <source>Queue bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guarantee %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maximum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>masters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vcores</source>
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
    <message>
        <source>unknown queue</source>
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
    <message>
        <source>Filter the queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesDialog</name>
    <message>
        <source>Change the queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queues are refreshed now. As in Hadoop, the capacities of siblings add up to 100, and a queue is stopped before it can be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesEditor</name>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User-limit factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min. user limit %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::RecoveryBar</name>
    <message>
        <source>Unsaved recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will be offered again at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording was not saved when yarnscope stopped unexpectedly (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved when yarnscope stopped unexpectedly (%2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportDialog</name>
    <message numerus="yes">
        <source>Copy gives %Ln more note(s).</source>
        <translation>
            <numerusform>Copy gives %Ln more note.</numerusform>
            <numerusform>Copy gives %Ln more notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportStrip</name>
    <message>
        <source>Source report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ResultView</name>
    <message>
        <source>Trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundListView</name>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned on a copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundStepper</name>
    <message>
        <source>There is no earlier round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint is hit from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint is hit before this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundsPane</name>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number, time or outcome</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::RowsEditor</name>
    <message>
        <source>Remove this row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingList</name>
    <message>
        <source>Settings in this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed in another step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingRow</name>
    <message>
        <source>Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type part of a name, such as capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try each of several values, with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not among the known settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1, by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values, such as 1, 2, 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New value; none unsets it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsDialog</name>
    <message>
        <source>Change the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queues are refreshed now. An empty field takes Hadoop&apos;s default, and a tooltip gives its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait before a kill, in ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most that a round claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Termination factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear reserved nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preempt inside queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node locality delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional rack delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEY=VALUE, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsPane</name>
    <message>
        <source>Change a value to plan this round again and see the first decision that differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings in this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No round is planned here</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 used · %Ln application(s)</source>
        <translation>
            <numerusform>%1 used · %Ln application</numerusform>
            <numerusform>%1 used · %Ln applications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsTable</name>
    <message>
        <source>Value</source>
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
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source tells no settings. Open it together with capacity-scheduler.xml.</source>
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
    <message>
        <source>at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our engine expects a real cluster&apos;s next round to choose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>many kills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many for crosses: the longer a tick, the more. A pale one is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Marked or Visible &amp;Range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save It &amp;Anonymised…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Anonymised Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anonymised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excerpt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Moment as a Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Regression &amp;Test…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Regression Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved with its results as expectations. To check them: yarnscope simulate %1 --expect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SheetView</name>
    <message>
        <source>Copied</source>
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
    <name>yarnscope::SideBySide</name>
    <message>
        <source>Play or Pause Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor to the first decision that differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SideView</name>
    <message>
        <source>other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory pending, with kills as bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended, with %1 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 killed so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::SourceViewer</name>
    <message>
        <source>Locate the File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cited line and its neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate the File</source>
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
    <message>
        <source>Take a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs, saved replies, configurations, traces, a scenario or a recording. You can also drop them on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StepList</name>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster can be watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster cannot be watched yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StepOutline</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StepTableView</name>
    <message>
        <source>The round&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the round&apos;s table by queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StepView</name>
    <message>
        <source>Next step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>« Run back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on… Shift+F5 stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning the round…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::StepperActions</name>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run Back to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Toggle a Breakpoint for the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Breakpoint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No round is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No breakpoint is switched on.</source>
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
        <source>This cluster allows from 1 MiB to %1 for a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This queue takes no new applications.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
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
        <source>Filter by queue, setting, value or file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by application, queue, user or node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TeachPage</name>
    <message>
        <source>The cluster and the lesson</source>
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
        <source>Clear the marked range or the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark from the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark up to the playhead</source>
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
        <source>%1 · about %Ln container(s) allocated</source>
        <translation>
            <numerusform>%1 · about %Ln container allocated</numerusform>
            <numerusform>%1 · about %Ln containers allocated</numerusform>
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
    <message>
        <source>Preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All containers, or only those that preemption killed</source>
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
    <message>
        <source>Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hadoop &amp;Version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::TradeOffChart</name>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point for its verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade-off between two figures, with a point for each variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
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
    <name>yarnscope::WhatIfForm</name>
    <message>
        <source>Add an application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work that arrived after this moment is run again, with and without your changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An offset such as 90s, or a date and time in UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 if durations are guessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COUNTxMEMORY,VCORES, followed by @PARTITION if they have a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count takes the nodes that joined last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Containers</source>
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
        <source>Each runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count or names, of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the setting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfLauncher</name>
    <message>
        <source>&amp;What if…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfWindow</name>
    <message>
        <source>Change a setting, the nodes or the work, and press Compare to see who would lose and who would gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if – %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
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
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
